// Reads and writes a page's storage, which holds the sign-in of many sites.
({
  read: () => ({
    origin: location.origin,
    localStorage: Object.entries(localStorage),
    sessionStorage: Object.entries(sessionStorage),
  }),

  // Runs before the page's own scripts. What the page has stored since then stays.
  write(stored) {
    const own = stored.find((each) => each.origin === location.origin);
    for (const area of own ? ["localStorage", "sessionStorage"] : []) {
      for (const [name, value] of own[area]) {
        if (window[area].getItem(name) === null) window[area].setItem(name, value);
      }
    }
  },
})
