"""Generic touch-sized widgets and the theme. They import nothing from domain or records."""
