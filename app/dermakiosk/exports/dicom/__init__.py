"""The DICOM encoder, and the DICOMweb client that sends its files to an image archive."""
