shell:
  skip: Skip to content
  mainMenu: Main
  openMenu: Menu
  closeMenu: Close menu
  more: More pages
  announcement: Announcement
  dismiss: Dismiss announcement
  underAttack: Under attack?
  newTab: (opens in a new tab)
  sampleBadge: Sample badge
  copyright: © {year} {name}. All rights reserved.
  sample: Sample.
  byModel: "A language model translated this page. The original:"
  illustration: Illustration with sample data
articles:
  author: "{name} Research Team"
  feed: "{name} blog"
  back: Back to Blog
  backTo: Back to {page}
  updated: Updated
  readTime: "{minutes} min read"
  sampleData: The companies, logs and figures in the worked examples are made up. They describe no real customer.
  contents: Table of Contents
  faq: Frequently asked questions
  related: Related articles
  share: Share
  copied: Link copied
  copyByHand: "Copy this link:"
  table: Table {number}
  code: Code sample {number}
  tones:
    threat: Risk
    safe: Defence
  datasheetBanner:
    title: The platform on two pages
    text: What it collects, how it decides and what it may do, in a sheet to pass round your team.
    action:
      label: Get the Data Sheet
      form: datasheet
      placement: article-banner
  checklist:
    print: Print the checklist
    ticked: ticked
    blanks: [Product, Evaluated by, Date]
    action:
      label: Get the Checklist
      form: checklist
      placement: article-checklist
      text: Tell us what you are evaluating, and we will help you to plan the tests.
blocks:
  yes: Yes
  no: No
  limited: Limited
  and: and
  measured: "How it was measured:"
  number: No.
  blank: blank
  blankNote: An entry with a blank number is a placeholder.
  play: "Play the video: {title}"
  playsFrom: Pressing Play loads this video from {service}, which may set cookies.
  noArticles: Nothing has been published here yet.
  listFilter: "{list}: filter by tag"
  listPages: "{list}: pages"
  previous: Previous
  next: Next
forms:
  labels:
    firstName: First Name
    lastName: Last Name
    name: Full Name
    title: Title
    email: Email
    phone: Phone
    company: Company
    industry: Industry
    city: City
    zip: Zip Code
    country: Country
    position: Position
    message: Message
    resume: Resume
  optional: (optional)
  choose: Choose one
  download: Download the file
  calendar: Add to your calendar
  join: Joining link
  links:
    title: This link does not work
    broken: Part of it may be missing. Copy the whole link from the mail, or send the form again.
    expired: It has expired. Send the form again to get a new one.
    withdrawn: The file is no longer offered.
    again: Open the form
    notMade: We could not make your link just now. If it does not reach you by mail, write to {address}.
  resumeHint: PDF, DOC or DOCX, max 5MB
  count: "{length} of {max} characters"
  trap: Leave this empty
  policy: Privacy Policy
  close: Close
  sending: Submitting...
  uploading: Uploading your resume
  retrying: This has not gone through yet. Keep the page open, and it will try again by itself.
  thanks: Thank You!
  confirm: To begin, confirm your address with the link that we are mailing to you.
  offerMail: What you typed is still here. You can also write to {address}.
  wait: Please wait before submitting another form ({time} left).
  sendsItself: Keep the page open, and this one will send itself.
  second: 1 second
  seconds: "{count} seconds"
  errors:
    required: Please fill in all required fields
    check: Please check the marked fields.
    consent: Please accept the privacy policy to continue.
    empty: "{label} cannot be empty."
    none: "{label} cannot be none."
    unchosen: Please choose an answer.
    unticked: Please tick this box to continue.
    tooLong: "{label} can hold {max} characters; this has {length}."
    notAChoice: "{label} must be one of: {choices}."
    notText: "{label} must be sent once, as text."
    email: Invalid email format
    noFile: Please select a file to upload.
    resumeType: Resume must be a PDF, DOC or DOCX file.
    resumeContent: This one is named .{extension} but holds something else; please save it again as a PDF.
    resumeLocked: Resume is protected by a password, so we could not read it. Please save a copy without one.
    resumeEmpty: Resume is an empty file. Please choose it again.
    resumeTooLarge: Resume must be 5 MB or smaller.
    resumeChanged: Resume was saved again or moved after you chose it. Please choose it again.
replies:
  notSentTitle: "Not sent: {title}"
  notSent: This was not sent. The reason is shown below.
  topic: "About: {topic}"
  tooLarge: That was too large to send.
  shorten: Please shorten it and try again.
  failed: That did not work
  unavailable: We could not reach our records just now. Please try again shortly.
  thanksTitle: Thank you
  home: Back to Home
  blog: Read the Blog
typing:
  pause: Pause the typing
  resume: Resume the typing
events:
  over: This event is over.
  tooLate: This event is over, so registration has closed.
  offerRecording: This event is over, but you can watch its recording.
  getRecording: Get the recording
  hereIsRecording: This event is over. Here is its recording.
  watch: Watch the recording
  reminderSubject: "Reminder: {event}"
  reminder: The event that you registered for is coming up.
  reason: "You are getting this because this address was registered for “{event}”. To get no more mail about it:"
  stopTitle: Stop mail about this event
  stopText: You will stay registered for “{event}”, but will not hear from us if it changes.
  stopButton: Stop this mail
  stoppedTitle: The mail is stopped
  stoppedText: We will send no more mail about “{event}”.
jobs:
  eyebrow: Careers
  place: Place
  remote: Remote
  type: Type
  employment:
    full-time: Full time
    part-time: Part time
    contract: Contract
    internship: Internship
  posted: Posted
  closes: Apply by
  untilFilled: Open until filled
  apply: Apply for this role
  closed: This job has closed.
  closedText: We are no longer taking applications for it.
  others: See all open roles
  sample: This shows how an opening is described.
tracking:
  name: Analytics
  question: May {trackers} set cookies to see how you use this site?
  trackers:
    crm: our CRM provider
    ga4: Google Analytics
    linkedIn: LinkedIn’s advertising service
  allow: Allow
  decline: Decline
  change: Change analytics choice
tour:
  modes:
    autonomous:
      name: Autonomous
      summary: AuraXP acts alone, except on what you have protected.
    supervised:
      name: Supervised
      summary: Every action waits for you to approve or reject it.
    hybrid:
      name: Hybrid
      summary: Routine actions run. Anything that staff would feel waits for you.
  policies:
    routine:
      allowed: "Policy 1: a narrow action that can be undone may run at once."
      held: "Policy 4: in supervised mode, every action needs a person."
    disruptive:
      allowed: "Policy 2: an action that interrupts work may run alone in autonomous mode."
      held: "Policy 2: an action that interrupts work needs a person, unless the mode is autonomous."
    protected:
      held: "Policy 3: stopping production or destroying data needs a person in every mode."
  endings:
    contained:
      label: Contained
      signal: safe
      title: The attack is stopped
    costly:
      label: Contained, at a cost
      signal: threat
      title: The attack is stopped, and so is something you needed
    waiting:
      label: Still open
      signal: threat
      title: The attack goes on while a decision waits
    breached:
      label: Not contained
      signal: threat
      title: The attacker still gets through
  attack: Choose an attack
  mode: Choose how far AuraXP may go
  stages:
    - Signals
    - Incident
    - Response
    - Outcome
  next:
    - Next signal
    - Join the signals
    - See the response
    - See the outcome
  back: Back
  again: Start again
  caption: Simulation with sample data
  alone: Why it passes on its own
  response: AuraXP proposes, Ishwar checks
  approve: Approve
  reject: Reject
  states:
    allowed:
      label: Allowed
      signal: safe
    held:
      label: Held
      signal: threat
    approved:
      label: Approved
      signal: safe
    rejected:
      label: Rejected
      signal: muted
  audit: Audit trail
  fates:
    stopped:
      label: Stopped
      signal: safe
    open:
      label: Still open
      signal: threat
    kept:
      label: Got through
      signal: threat
    safe:
      label: Unharmed
      signal: muted
    lost:
      label: The cost
      signal: threat
  step: Step {step} of {steps}
  techniques: ATT&CK techniques
  covered: “{action}” stops the attacker here instead.
  undecided: "{action}? Nobody has decided, so it has not run."
  containedAfter:
    one: Stopped {count} minute after the last signal.
    other: Stopped {count} minutes after the last signal.
  perDecision:
    one: Each of your decisions counts as {count} minute.
    other: Each of your decisions counts as {count} minutes.
  actors:
    detector: XDR
    agent: AuraXP
    governor: Ishwar
    you: You
  opened: "Opened: {incident}."
  proposed:
    one: Proposed {count} action.
    other: Proposed {count} actions.
  topic: "Tour: {attack}, {mode} mode"
  attached: We will attach this. {topic}.
calculator:
  inputs: Your numbers
  examples: They start as examples. The address of this page keeps what you type, so you can share it.
  currency: Currency
  currencies:
    INR: Rupees
    USD: Dollars
  alerts: Alerts a day
  minutes: Minutes an alert
  cost: Analyst cost a year
  costHint:
    INR: Salary and overheads, such as 12 lakh or 12,00,000
    USD: Salary and overheads, such as 90k or 90,000
  reduction: Fewer alerts to read
  result: Analyst time freed each year
  incomplete: Correct the marked field to see a result.
  hours: Hours a year
  money: Cost a year
  before: Today
  after: With {name}
  working: The working
  steps:
    hours: Hours today = alerts × minutes ÷ 60 × days
    cost: Cost today = hours ÷ hours an analyst works × analyst cost
    freed: Freed = cost today × reduction
  calculate: Calculate
  reductionHint: "{start}% is a cautious start. {claimed}% is our own claim; test it before you budget on it."
  errors:
    notNumber: "{field} needs a number, such as 1200 or 1,200."
    ambiguous: "{field} could be read two ways. Use a point only for decimals, and no separator for thousands."
    otherCurrency: "{field} looks like the other currency. Switch the currency above, or write it with this one’s sign."
    tooLarge: "{field} can be {most} at most."
  freed: "{hours}, or {analysts}"
  counts:
    hours:
      one: "{count} hour"
      other: "{count} hours"
    analysts:
      one: "{count} full-time analyst"
      other: "{count} full-time analysts"
    alerts:
      one: "{count} alert"
      other: "{count} alerts"
    minutes:
      one: "{count} minute"
      other: "{count} minutes"
  units:
    lakh: lakh
    crore: crore
  topic: "ROI: {alerts} a day, {minutes} each, {cost} an analyst, {reduction}% fewer, {freed} a year freed"
  attached: We will attach this. {topic}.
legal:
  updated: "Last updated:"
  unreviewed: This text awaits legal review.
  summary: In short
  contents: Contents
datasheet:
  save: Save as PDF
  text: Two A4 pages. In the window that opens, choose Save as PDF, or a printer.
  noScripts: Two A4 pages. To keep a copy, choose Print in your browser’s menu, then Save as PDF.
reporting:
  inputs: Describe the incident
  private: What you enter stays on this page. It is not sent or saved, and a reload clears it.
  organisations: What kind of organisation is yours?
  organisationsHint: Tick all that apply. For any other company or a government body, tick none.
  incident: What happened?
  noIncident: Not sure (assume reportable)
  times:
    occurred:
      label: When did it occur?
      hint: When the attack or leak began, if you know.
    detected:
      label: When was it detected?
      hint: When your tools or staff first flagged it. If they did not, when you were told.
    noticed:
      label: When was it noticed?
      hint: When your organisation became aware of it, or was told.
    provider-detected:
      label: When did your provider detect it?
      hint: This may be well before they told you.
  now: Now
  zone: The times that you enter are in
  zones:
    ist: Indian Standard Time (IST)
    utc: UTC
    device: This device’s zone ({zone})
  doubts:
    year: Enter a year from 2000 to 2099.
    future: This time is in the future. Unless this is a drill, check it and the time zone.
    beforeOccurred: This is before the incident occurred. Check both times.
  result: Whom to tell, and by when
  first: "Earliest deadline worked out: {recipient}, by {time}."
  maybeEarlier: A time is missing that could give an earlier deadline.
  noFirst: Enter the date and time that a duty counts from, to see its deadline in IST.
  none: No duty in our list matches. Your contracts or your regulator may still ask for a report.
  ist: "{time} IST"
  within: Within {hours} hours
  withoutDelay: Without delay
  unconfirmed: No deadline confirmed
  starts:
    occurred: when it occurred
    detected: when it was detected
    noticed: when it was noticed
    detected-or-noticed: when it was detected or noticed, whichever came first
    provider-detected: when the provider detected it
  counted: from {start}
  noStart: from a start that we could not establish
  needsTime: Enter that date and time to see the deadline
  left: "{hours} h {minutes} min left"
  passed: Deadline passed
  groups:
    unconfirmed: "Ask your regulator: we could not confirm a deadline"
    future: Not yet in force
    earlier: Not in force on that date, when an older rule may have applied
  since: In force since {month}
  notUntil: Not in force until {month}
  grades:
    primary:
      label: Primary
      meaning: The instrument’s own words were read, in a copy.
    secondary:
      label: Secondary
      meaning: The row rests on someone else’s account of the instrument.
    unconfirmed:
      label: Unconfirmed
      meaning: No deadline was established, so none is worked out.
  reviewed: Reviewed on {date}.
  disclaimer: This is not legal advice. Read the source and ask your legal adviser before you rely on a deadline.
  print: Print
  calendar: Add to calendar
  event: "Incident report due: {recipient}"
  draft:
    title: Draft of your first report to CERT-In
    help: Copy it into your own mail, and fill in the brackets with what you know. The directions also ask for your logs with the report.
    text: |-
      To: incident@cert-in.org.in
      Subject: Cyber incident report from [organisation]

      This is a first report under direction (ii) of the CERT-In directions of 28 April 2022.

      Organisation, sector and address: [fill in]
      Point of contact: [name, role, phone, email]

      Kind of incident: {incident}
      Circumstances: {facts}
      Occurred: {occurred}
      Detected: {detected}
      Noticed: {noticed}

      Affected systems: [domains, IP addresses, operating systems, location]
      Critical to our operations: [yes or no]
      What we have seen: [symptoms, indicators, impact so far]
      What we have done: [containment so far]
      Logs: [attached, or when they will follow]

      This is the information available now. We will send more as we learn it.
    blank: "[fill in, if known]"
    copy: Copy the draft
    copied: Copied
    copyByHand: Your browser would not copy it. The draft is selected, so that you can.
  table:
    title: Every duty in one table
    withoutScripts: The tool that works out your deadlines needs scripts. This table holds the same duties.
    recipient: Whom to tell
    who: Who must report
    deadline: By when
    source: Source
mail:
  hello: Hello,
  lead:
    subject: "{name} has received your request"
    text: Thank you for getting in touch. We have your request, and will reply within 24 hours.
    notYou: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the request.
  application:
    subject: "{name} has received your application"
    text: Thank you for applying. We have your application, and will write to you if there is a match.
    notYou: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the application.
  registration:
    subject: "{name} has received your registration"
    text: Thank you for registering. We have your details.
    notYou: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the registration.
  subscription:
    subject: "{name} has received your subscription"
    text: Thank you for signing up.
    notYou: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the subscription.
  join: "Join:"
  calendar: Open the attached file to add it to your calendar.
  linkLasts: The link works for {time}.
  day: one day
  days: "{count} days"
  reply: To add anything, reply to this mail.
  signature: The {name} team
  policy: "Privacy policy:"
  confirm:
    subject: Confirm your subscription to {list}
    text: "This address was signed up for {list}. To confirm that you want it, open this link and press the button:"
    notYou: If it was not you, you can ignore this mail.
    leave: "You can leave the list at any time:"
subscriptions:
  confirm:
    title: Confirm your subscription
    text: Press the button to join {list}.
    button: Confirm subscription
    doneTitle: Subscription confirmed
    doneText: Thank you. You are on {list}.
    unknown: It is incomplete, or the subscription has ended. Sign up again on our blog and we will send a new link.
  unsubscribe:
    title: Unsubscribe
    text: Press the button to leave {list}.
    button: Unsubscribe
    doneTitle: You are unsubscribed
    doneText: You have left {list}.
    unknown: It is incomplete, or we no longer hold your address. If our mail still reaches you, write to {email.privacy}.
