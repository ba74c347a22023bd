"""Parts that several pages use. All of them show text as text, never as markup."""
