"""What every feature builds on: screens, flows, navigation, jobs and dialogs."""
