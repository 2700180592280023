"""Stage 2: each place where a text has a fact, in any form."""
