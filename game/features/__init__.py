"""One folder for each feature, with its logic, its words and its pages."""
