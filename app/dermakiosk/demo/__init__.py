"""A throw-away clinic of made-up patients and drawn lesions."""
