"""The installed kiosk: boot settings, the display, systemd, health checks and the updater."""
