"""The classes that the close-up networks output, in output order."""

DIAGNOSES = ("ak", "bcc", "bkl", "df", "mel", "nv", "scc", "vasc")
PARTIAL_LABELS = {"benign": ("nv", "bkl", "df", "vasc"), "akiec": ("ak", "scc")}
"""Dataset labels that allow several diagnoses, the most frequent first."""
LOCATOR_SCENES = ("dermoscopy", "photo", "wide", "bare_skin", "not_skin", "blurred")
