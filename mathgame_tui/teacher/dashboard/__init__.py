"""The live view of a class. Every name is passed as Rich text, and so is never markup."""
