# Provides what a fresh Debian lacks. Sourced, with $tools naming a temporary folder.

# What Qt's offscreen platform links to, and fonts for Latin, Cyrillic and Chinese text.
wanted=(libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0
    fonts-dejavu-core fonts-noto-cjk)
if ! uv --version &>/dev/null && ! python3 -m pip --version &>/dev/null; then
    wanted+=(python3-pip)
fi

installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
missing=()
for package in "${wanted[@]}"; do
    # Debian 13 added "t64" to the names of some libraries.
    grep -qxE "installed $package(t64)?" <<<"$installed" || missing+=("$package")
done

if ((${#missing[@]} && EUID == 0)); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
elif ((${#missing[@]})); then
    # Without root, the packages are unpacked into the temporary folder and used from there.
    mkdir -p "$tools"/{lists,cache/archives}/partial
    apt=(apt-get -qq -o "Dir::State::Lists=$tools/lists" -o "Dir::Cache=$tools/cache"
        -o Debug::NoLocking=1)
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends "${missing[@]}"
    for archive in "$tools"/cache/archives/*.deb; do
        dpkg --extract "$archive" "$tools"
    done
    libraries=$(uname -m)-linux-gnu
    export LD_LIBRARY_PATH=$tools/usr/lib/$libraries:$tools/lib/$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    export XDG_DATA_HOME=$tools/usr/share # Fontconfig looks for fonts here.
    PATH=$PATH:$tools/usr/bin
fi

if ! uv --version 2>/dev/null; then
    PYTHONPATH=$tools/usr/lib/python3/dist-packages \
        python3 -m pip install --quiet --target "$tools/uv" uv
    PATH=$tools/uv/bin:$PATH
fi
