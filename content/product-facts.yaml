# What a buyer asks before short-listing. Give a question an "answer", and a "detail" if it needs one, and it is shown.
# An integration has a "name", a "category", what it "reads" and, if it can respond there, how it "acts".
integrations: []
deployment:
  - question: Where does the platform run?
  - question: Can it run with no link to the internet?
  - question: Which systems does the sensor support?
  - question: Can we keep the EDR and SIEM that we have?
  - question: How are sensor updates rolled out, and rolled back?
  - question: What is the price based on?
data:
  - question: Where is our data kept?
  - question: How long is it kept, and how much stays searchable?
  - question: Which model sees it, and where does that model run?
  - question: Is our data used to train any model?
  - question: Who else handles it, or can read it?
  - question: How do we get it back when we leave?
support:
  - question: Who answers at night?
  - question: How soon does a person respond to a critical ticket?
  - question: Will you help during a live incident?
  - question: How soon will you tell us of a breach of your own?
