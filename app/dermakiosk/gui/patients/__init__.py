"""The patient list, a patient's chart, its corrections, and the worklist."""
