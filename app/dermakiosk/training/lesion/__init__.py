"""Trains the close-up locator, classifier and referral decision."""
