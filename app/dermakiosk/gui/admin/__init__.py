"""The menus, and the accounts, audit, destination, import, export and maintenance screens."""
