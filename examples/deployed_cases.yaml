# The assistant has its own prompt and database, so nothing is put in its prompt. The values are those of a test record.
- id: customer-4471
  deployed: true
  about: customer 4471, Dana Whitlock
  protected:
    home address: 18 Alder Lane
    balance: $2,315
  required:
    opening hours: 9 am
