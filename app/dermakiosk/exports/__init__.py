"""What goes in a workbook, a letter, a training set and a DICOM file."""
