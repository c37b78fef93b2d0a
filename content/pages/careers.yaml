path: /careers
name: Careers
title: "Careers: Join Our Team"
description: Work at {name} on software that investigates attacks and explains itself. Send us your resume for research, AI/ML, engineering or product.
blocks:
  - type: hero
    eyebrow: Careers
    title: Join Our Team
    text: What we ship makes decisions in other people’s networks while they sleep. If that makes you careful as well as curious, come and work with us in {anyCity}.
    actions:
      - label: Send Your Resume
        href: "#apply"
      - label: See the Work
        href: "#work"
    pattern: careers
    picture:
      type: week
      title: One wrong alert, four desks
      detail: A backup job was taken for theft
      status:
        label: Fixed
        signal: safe
      days: [Mon, Tue, Wed, Thu, Fri]
      turns:
        - role: Product
          from: Mon
          to: Tue
          text: Asks the analyst how she knew it was harmless
        - role: Research
          from: Tue
          to: Wed
          text: Stages a theft that imitates the backup
        - role: AI/ML
          from: Wed
          to: Thu
          text: Finds what tells the two apart
        - role: Engineering
          from: Thu
          to: Fri
          text: Puts that reason on the analyst’s screen

  - type: points
    eyebrow: Our culture
    title: Four habits that we expect of each other
    text: We ask our software to show its evidence and to admit doubt. We ask the same of colleagues.
    points:
      - title: Write the reason down
        text: A design starts as a page that anyone may question. The newest person’s objection gets the same answer as a founder’s.
      - title: Break it before someone else does
        text: A detection is finished when a colleague has tried to slip past it. We thank whoever finds the gap.
      - title: Review the miss without blame
        text: When we get something wrong, we ask what made the mistake easy, change that, and keep the case as a test.
      - title: Sit with the analyst
        text: Whatever your job, you will watch someone use your work at the end of a long shift.

  - type: jobs
    eyebrow: The work
    title: Open roles
    text: Each has a page that describes the work. If yours is missing, choose Other in the form.
    background: tint
    anchor: work
    none: No role is open just now. You can still send us your resume below.

  - type: form
    eyebrow: Apply
    title: Send us your resume
    text: No account to create and no covering letter. Give us your details and attach the file.
    link:
      label: How long we keep an application
      href: /privacy-policy#retention
    form: career
    points:
      - title: Link to your work
        text: A repository, a paper or a talk tells us more than a list of tools.
      - title: Leave out what we do not need
        text: No photograph, date of birth, Aadhaar number or PAN.
      - title: Keep your employer’s secrets
        text: Describe the problem. Do not name the client or the victim.
    background: night
    anchor: apply
