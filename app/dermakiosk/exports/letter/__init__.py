"""The referral letter and the patient handout: their content, typesetting and printing."""
