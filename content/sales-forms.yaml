askPhone: false
askCompanySize: false
companySize:
  label: Company Size
  choices:
    - Up to 50 people
    - 51 to 200 people
    - 201 to 1,000 people
    - 1,001 to 5,000 people
    - More than 5,000 people
nextStep:
  title: We have your request
  text: Someone from our team will read your request and reply within 24 hours.
  sentTo: We will write to {address}.
  booking: To talk it through, choose a time that suits you.
  book: Book a meeting
  correct: Correct your details
  again: Send another message
bookingInMail: "To talk it through, book a meeting at a time that suits you:"
