"""DermaKiosk: an offline aid for deciding which skin lesions to refer."""
