path: /privacy-policy
title: Privacy Policy
description: What the {name} website collects when you visit or send a form, why, who receives it, how long it is kept, and how to see, correct or erase it.
blocks:
  - type: legal
    title: Privacy Policy
    lead: What this website learns about you, what we do with it, and how to make us stop.
    dated: privacy
    summary:
      - title: We collect
        text: What you put in a form, and how you found us
      - title: We keep it
        text: Usually for {retentionDays} days
      - title: We sell it
        text: To no one
      - title: We answer you
        text: Within 30 days of a privacy request
    sections:
      - id: scope
        title: Who we are and what this covers
        parts:
          - text: "{name} (“we”) runs this website and decides how the personal data collected on it is used. India’s Digital Personal Data Protection Act, 2023 calls that role the data fiduciary."
          - text: This policy covers the website alone. Data that our products process for a customer is governed by our agreement with that customer. The site has no accounts, and you can read all of it without telling us who you are.
      - id: collection
        title: What you give us, and why
        parts:
          - table:
              caption: What each form collects
              columns:
                - When you
                - We collect
                - In order to
              rows:
                - name: Ask for a demo, a document or a reply
                  values:
                    - Name, email address, company and your message, and your phone number and company size if the form asks and you give them
                    - Answer you and follow up on that request
                - name: Register for an event or a download
                  values:
                    - Email address and your answers to that form’s questions
                    - Send you the file or the joining details, and follow up
                - name: Apply as a partner
                  values:
                    - Name, job title, email address, phone, company, industry, city, zip code and country
                    - Assess the application and discuss it with you
                - name: Apply for a job
                  values:
                    - Name, email address, phone, the position and your resume
                    - Consider you for work with us
                - name: Subscribe
                  values:
                    - Email address and the list you chose
                    - Send you that list’s mail
          - text: With each form we save the time, the privacy wording that you were shown, whether you ticked a box, and the date of this policy. That is our record of your consent.
          - text: "We also save how you came to the form: the page and button you used, its topic, the first page of your visit, the site that referred you, and any campaign tags or advertising click identifier in the link you followed. A request from the product tour or the calculator can carry the scenario or figures that you chose. We use these to understand your request and to learn which pages and campaigns are useful."
          - text: We rely on your consent, or on your having sent us the details for the purpose stated beside the form. Please do not send passwords, identity numbers or other people’s data.
      - id: visits
        title: What a visit leaves behind
        parts:
          - text: Our page counter uses no cookie. Your browser tells it the page’s address and the campaign or site that brought you, whether the page is your first, and which forms you open. It keeps only a daily total for each page, campaign, source and form, with no IP address or identifier.
          - text: To limit floods of submissions, the server counts forms against a hash of your IP address. Each count lapses after a minute and is later cleared automatically. It is never saved with your form. Our application’s logs hold neither your IP address nor what you typed, though the providers who host the site and carry its traffic may keep logs of their own.
          - text: "The site keeps these notes in your browser:"
          - table:
              caption: What is kept in your browser
              columns:
                - Note
                - Purpose
                - Kept
              rows:
                - name: How your visit began
                  values:
                    - Sent along with a form, if you submit one
                    - In session storage, until you close the tab. Pressing a link copies it to local storage for a new tab to read, until you leave that page. If you may have opened a tab that has not loaded yet, the copy stays until that tab or your next visit
                - name: When you last sent a form
                  values:
                    - Makes you wait 30 seconds before another
                    - In session storage, until you close the tab
                - name: What you typed in an unsent form, and the contact details from one you sent
                  values:
                    - Saves you typing them again
                    - In session storage, until you close the tab
                - name: The links that a form gave you, such as a download or a joining link
                  values:
                    - Shows them again after a reload
                    - In session storage, until you close the tab
                - name: A random number for a form that is being sent
                  values:
                    - Keeps a second try from being counted twice
                    - In session storage, until the form arrives or you close the tab
                - name: Which forms you last sent and when, with their random numbers and short checksums that cannot be turned back into your name or address
                  values:
                    - Keeps a correction or a second registration from being counted twice
                    - In local storage, for your last ten forms, until you clear it
                - name: Which announcement you dismissed, if any
                  values:
                    - Keeps it from being shown again
                    - In local storage, until you clear it
                - name: The language that you read in, if it is not English
                  values:
                    - Leads you back to the pages and forms that have it
                    - In local storage, until you choose English or clear it
                - name: Your analytics choice
                  values:
                    - Saves asking you again
                    - In local storage, until you clear it
                  only: with-analytics
          - text: If you choose Allow, we load scripts from {trackers}. They can set cookies, see your IP address, the pages you read and that you sent a form, and link these to what their makers already know of you. We use them to learn which campaigns and advertisements bring visitors, and an advertising service may use them to choose what to show you. You can reverse your answer with “Change analytics choice” at the foot of any page, and remove their cookies in your browser’s settings.
            only: with-analytics
          - text: A video comes from YouTube or Vimeo, and only after you press Play. That service then sees your IP address and may set cookies.
          - text: The site sets no cookies and loads nothing else from other sites. If we turn on an analytics or advertising script, you will be asked first, and it will load only if you agree.
            only: without-analytics
      - id: sharing
        title: Who receives it
        parts:
          - text: "A form is saved in our own database first, where the staff who answer requests can read it. Copies then go to whichever of these we have connected:"
          - list:
              - Our customer relationship management (CRM) system, Zoho CRM. It receives your details, your message and how you came to the form. Of a resume it receives only the file’s name.
              - Our mail provider, which carries enquiries to our sales team, applications and resumes to our recruiters, and an acknowledgement to you.
              - Our internal tools, which are sent the submission by a signed message called a webhook.
          - text: A form that looks automated is held back from all three until a person releases it. Our providers act for us and may process data outside India. We do not sell personal data, and we disclose it to anyone else only where the law requires.
          - text: If you open the booking link that follows a request, it can pass your name and email address to our booking service, so that you need not type them again.
          - links:
              - label: See this as a drawing
                href: /trust#data
      - id: subscriptions
        title: Subscriptions
        parts:
          - text: Where the site is set up to send mail, it asks you to confirm your address first. You can leave at any time by the unsubscribe link in our mail, which needs no sign-in, or by writing to us. Asking for a demo or applying for a job does not subscribe you to anything.
      - id: retention
        title: How long we keep it
        parts:
          - text: "We usually keep a submission, and any resume sent with it, in this website’s database for {retentionDays} days after it arrives or we last work on it. It stays longer in these cases:"
          - list:
              - It has been neither answered nor passed on, so deleting it would lose your request.
              - We are discussing a purchase with you. We keep it until that is settled, and for no more than a year after we last work on it.
              - It is a registration for an event that is still to come. We keep it until the event has ended.
              - It is a subscription. We keep your address and your consent for as long as you subscribe, and usually for {retentionDays} days after you leave. After that we keep only a hash of the address, so that nobody else can put you back on the list.
              - The law requires us to keep it.
          - text: After that we keep only its random reference number, time, page, campaign, source and result, for our totals, and for up to two years the numbers of its records in our CRM, to learn that result. Nothing that you typed remains.
          - text: Copies in our CRM, mailboxes and internal tools are separate, and are kept while we are dealing with your request, your application or your business. A backup holds deleted data until that backup is itself deleted.
      - id: rights
        title: Your rights
        parts:
          - text: "You may ask us to:"
          - list:
              - Give you a summary of the data we hold about you, what we do with it and who has received it.
              - Correct, complete or update it.
              - Stop using it, by withdrawing your consent. This does not undo what was lawfully done before.
              - Erase it. We remove your submissions, files and subscriptions from this website, cancel copies not yet sent, and have it erased from the systems that received it.
              - Record someone to use these rights for you if you die or become unable to.
          - text: Write to {email.privacy}, from the address that you gave us if you can. We may need to confirm that the request is yours. We respond to privacy inquiries within 30 days.
          - links:
              - label: Withdraw consent
                href: mailto:{email.privacy}?subject=Withdrawal%20of%20consent
              - label: Make another request
                href: mailto:{email.privacy}?subject=Privacy%20request
      - id: complaints
        title: Complaints
        parts:
          - text: If you think we have mishandled your data, tell us first. If our answer does not settle it, you may complain to the Data Protection Board of India, by the procedure that the Board publishes.
          - links:
              - label: Raise a grievance with us
                href: mailto:{email.privacy}?subject=Privacy%20grievance
      - id: security
        title: Security
        parts:
          - text: The public site has no page that can read a submission back. Staff use a separate, restricted tool. No system is beyond attack, and if a breach affects your data we will tell you and the authorities as the law requires.
          - links:
              - label: Report a vulnerability
                href: /trust#report
      - id: children
        title: Children
        parts:
          - text: You must be at least 16 years old to send us your details. If you believe that someone younger has done so, tell us and we will erase them.
      - id: changes
        title: Changes and contact
        parts:
          - text: "When this policy changes, so does the date at its top. We will ask you again before using your details for a new purpose. Send questions about it to:"
          - links:
              - label: "{email.privacy}"
                href: mailto:{email.privacy}
