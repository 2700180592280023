"""JSON Schemas of the files that users keep, generated from the records."""
