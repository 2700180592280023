"""The detector that reads meaning: the rules, and two small trained models for what rules cannot decide."""
