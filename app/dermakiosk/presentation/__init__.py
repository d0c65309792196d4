"""Labels, formatting and plots that the screens, the letter and the command line share. No Qt."""
