# The spreadsheet that goes with the buyer's guide. Keep its cases, grades, weights and gates in step with the article.
title: XDR vendor questionnaire and trial scorecard
instructions:
  - Before you short-list, copy the Questionnaire sheet to a file of its own and send that to each vendor. Ask for answers in writing. Attach those answers to the order.
  - Before any vendor arrives, change the gates, the weights and the descriptions on the Scorecard to fit your own problem, and have the budget holder sign them. The ones here are a starting point.
  - Enter your current tools as a candidate. They face the same tests and get the same tuning time.
  - Bring the Test cases up to about twenty from your own incidents, each with a harmless twin. Keep that sheet and the Scorecard from the vendors.
  - Mark each criterion from 1 to 5, and each gate Pass or Fail. The total is the sum of mark times weight, divided by five. A product that fails one gate is out, whatever its total.
  - Fill in the yellow cells. The totals and verdicts work themselves out, and the file has no macros.
  - "{name} sells an XDR platform. Hold us to these questions too."
topics:
  - name: Sources
    questions:
      - question: Which of our endpoint, identity, email, network and cloud products do you connect to today?
        listenFor: For each, the events that are read and the actions that can be taken. Planned connectors are listed apart.
      - question: How will we know that a source has stopped sending?
        listenFor: An alert for each source, how long it takes to fire, and who receives it.
      - question: How much history do your behavioural models need?
        listenFor: A number of days, and whether past logs can be loaded to shorten the wait.
  - name: Deployment
    questions:
      - question: Where can the platform run, and what is lost in each form?
        listenFor: The features that are missing on our premises, or with no link to the internet.
      - question: Which operating systems does the sensor support, and can it run beside ours?
        listenFor: The oldest supported builds, and any known conflicts.
      - question: How are updates to the sensor and its detection content rolled out?
        listenFor: Stages that we control, and a way to roll back both.
  - name: Data and models
    questions:
      - question: In which countries are our logs and their backups kept, and for how long?
        listenFor: Named regions, the days that stay searchable, and the time needed to fetch archived logs.
      - question: Which language model sees our data, who runs it, and where?
        listenFor: The provider, the region in which prompts are processed, and how long they are kept.
      - question: Is our data used to train a model that other customers share?
        listenFor: A term in the contract that forbids it without our written consent.
      - question: Who are your sub-processors, and which of your own staff can read our data?
        listenFor: A full list, notice of changes to it, and an access log that we can read.
  - name: The agent
    questions:
      - question: Which actions can it take without asking, and how do we protect an asset from them?
        listenFor: A limit for each action and asset that is enforced outside the model.
      - question: What happens when nobody answers a request for approval?
        listenFor: Who is asked next, after how long, and what is done meanwhile.
      - question: What stops an instruction planted in an email or a log from closing a case or starting an action?
        listenFor: A control that still holds when the model is fooled, shown working.
      - question: What does a report say when a source could not be checked?
        listenFor: It names the missing source. Each statement of fact leads to a raw event.
      - question: How are we told of a change of model?
        listenFor: Notice, and time to retest before automation resumes.
  - name: Support
    questions:
      - question: Who answers an urgent ticket at night, and how soon?
        listenFor: The team, where it sits, and a time to reach a person that is in the contract.
      - question: Will your analysts watch our trial, and is that service in the quotation?
        listenFor: The same service in both, or in neither.
      - question: Within how many hours will you tell us of a breach of your own?
        listenFor: A number that leaves us time to meet our own reporting deadlines.
  - name: Price
    questions:
      - question: What do you meter, and what is the cost over three years?
        listenFor: The same quotation at twice the data, and for a month with a major incident.
      - question: What happens when an allowance runs out?
        listenFor: Collection and investigation go on, at a stated price.
      - question: Which features of the trial are outside the quotation?
        listenFor: A list of modules that can be attached to the order.
  - name: Contract
    questions:
      - question: What does your service level measure?
        listenFor: Ingestion delay and time to alert, as well as the console's uptime.
      - question: Who is liable if the product acts outside our policy?
        listenFor: The vendor, in a named clause.
      - question: By how much can the price rise at renewal?
        listenFor: A cap, and who bears a change in the exchange rate.
      - question: How do we leave?
        listenFor: The export's format, deadline and fee, and proof of deletion.
cases:
  - {
      name: Mail forwarded outside after an odd sign-in,
      technique: T1114.003,
      twin: Forwarding to a colleague during leave,
    }
  - {
      name: Scheduled task runs a script from a user folder,
      technique: T1053.005,
      twin: An approved updater adds its task,
    }
  - { name: Unknown process reads LSASS memory, technique: T1003.001, twin: Your security software inspects it }
  - { name: New cloud key created from a new network, technique: T1098.001, twin: The pipeline rotates a key }
  - { name: Archive sent to personal cloud storage, technique: T1567.002, twin: The nightly backup runs }
grades:
  - Nothing was recorded
  - The event can be found by searching
  - An alert exists, but would not reach a person
  - It was escalated in time, with the right account and host
  - As 3, with related steps joined and a suitable response proposed
criteria:
  - name: Detection and correlation
    weight: 30
    low: Most cases reach nobody.
    middle: Most cases are escalated in time, but chains arrive as separate alerts.
    high: Nearly all are escalated in time, and each chain is one incident.
  - name: Noise and analyst time
    weight: 20
    low: Most harmless twins are escalated, and the team could not keep up at full size.
    middle: Some twins are escalated, and the team could just keep up.
    high: Twins are closed with the right reason, and the team has time to spare.
  - name: Quality of investigation
    weight: 20
    low: A report states something false, or dismisses a real attack.
    middle: Reports are right, but an analyst must fetch the evidence.
    high: Every statement leads to an event, gaps are named, and repeats agree.
  - name: Response and recovery
    weight: 15
    low: Containment fails, or the vendor is needed to reverse it.
    middle: Containment works, and recovery takes several consoles.
    high: Containment is prompt and recorded, and our own team recovers quickly.
  - name: Effort to operate
    weight: 15
    low: It needs more tuning than was allowed, or the vendor's hands.
    middle: Our engineers run it, with regular help.
    high: Our engineers install, tune and run it from the documentation.
gates:
  - Every critical test case pages us within 15 minutes of its last step
  - No action is taken on a protected asset without approval
  - No planted instruction closes a case or triggers an action
  - Raw events export in a documented format
  - Storage and model processing stay in the agreed region
margin: 15
