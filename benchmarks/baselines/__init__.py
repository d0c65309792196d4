"""The methods of the HASCC paper's Table 1, each on its own library.

Each module has `train_model(task, directory)`, which returns its trials, and
`load_predictor(directory, thread_count)`, which returns a function from a file to class scores
under a uniform prior. Top-level imports are limited to what prediction needs, because they count
toward the method's measured memory.
"""
