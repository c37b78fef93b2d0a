lang: hi
page: government
byModel: true
texts:
  - original: Government
    text: सरकारी क्षेत्र
  - original: XDR for government and the DPDP Act
    text: सरकारी संस्थाओं और DPDP अधिनियम के लिए XDR
  - original: "{name} helps public agencies see who reaches citizens’ records, stop misuse, and gather the facts that CERT-In and the DPDP Act ask for."
    text: "{name} से सरकारी संस्थाएँ देख सकती हैं कि नागरिकों के रिकॉर्ड तक कौन पहुँच रहा है, दुरुपयोग रोक सकती हैं और CERT-In व DPDP अधिनियम के लिए ज़रूरी तथ्य जुटा सकती हैं।"
  - original: Protect the records that citizens must give you
    text: नागरिकों को जो रिकॉर्ड आपको सौंपने पड़ते हैं, उन्हें सुरक्षित रखें
  - original: People hand over their details to get a pension, a licence or a land record. {name} shows you who is reading that data, stops misuse, and keeps the evidence that you will be asked for.
    text: पेंशन, लाइसेंस या ज़मीन के कागज़ पाने के लिए लोग आपको अपनी जानकारी देते हैं। {name} दिखाता है कि यह डेटा कौन पढ़ रहा है, दुरुपयोग रोकता है और वे सबूत सँभालकर रखता है जो आपसे माँगे जाएँगे।
  - original: Request Demo
    text: डेमो का अनुरोध करें
  - original: Give your department or agency as the company. Please leave out anything classified or restricted.
    text: कंपनी की जगह अपने विभाग या संस्था का नाम लिखें। कृपया कोई गोपनीय या प्रतिबंधित जानकारी न दें।
  - original: Know More
    text: और जानें
  - original: On this page
    text: इस पेज पर
  - original: Where an agency is exposed
    text: संस्था को खतरा कहाँ है
  - original: What the DPDP Act asks
    text: DPDP अधिनियम की अपेक्षाएँ
  - original: Approvals and records
    text: मंज़ूरी और रिकॉर्ड
  - original: Challenges
    text: चुनौतियाँ
  - original: Thousands of logins reach one store of records
    text: रिकॉर्ड एक जगह हैं, उन तक पहुँचने वाले लॉगिन हज़ारों
  - original: Borrowed logins
    text: दूसरे का लॉगिन
  - original: Every counter needs to look people up. A borrowed login passes the firewall, and only its behaviour gives it away.
    text: हर काउंटर को लोगों के रिकॉर्ड देखने होते हैं। किसी और के लॉगिन को फ़ायरवॉल नहीं रोकता; वह सिर्फ़ अपने व्यवहार से पकड़ में आता है।
  - original: Old systems that nobody maintains
    text: पुराने सिस्टम, जिनकी देखरेख कोई नहीं करता
  - original: The integrator’s contract has ended and the application cannot be patched. It still has to serve the public tomorrow.
    text: इंटीग्रेटर का अनुबंध खत्म हो चुका है और ऐप्लिकेशन पैच नहीं हो सकता। फिर भी कल उसी से जनता का काम होना है।
  - original: Slow theft
    text: धीरे-धीरे होने वाली चोरी
  - original: An intruder who wants information takes a little at a time, for longer than most logs are kept.
    text: जानकारी चुराने आया घुसपैठिया थोड़ा-थोड़ा डेटा ले जाता है, और इतने लंबे समय तक कि ज़्यादातर लॉग तब तक मिट चुके होते हैं।
  - original: Frequent transfers
    text: बार-बार तबादले
  - original: A transfer takes away the person who knew what normal looked like, and often leaves their access behind.
    text: तबादले में वही व्यक्ति चला जाता है जो जानता था कि सामान्य क्या है, और उसका एक्सेस अक्सर चालू रह जाता है।
  - original: A state welfare department
    text: एक राज्य का कल्याण विभाग
  - original: Citizens’ records
    text: नागरिकों के रिकॉर्ड
  - original: Data centre
    text: डेटा सेंटर
  - original: Secretariat
    text: सचिवालय
  - original: District offices
    text: ज़िला कार्यालय
  - original: Service counters
    text: सेवा काउंटर
  - original: One counter, on a public holiday.
    text: एक काउंटर, सरकारी छुट्टी के दिन।
  - original: A login that opens about 30 records a day has opened 410 in three minutes, in serial order.
    text: जो लॉगिन दिन भर में करीब 30 रिकॉर्ड खोलता है, उसने तीन मिनट में क्रम संख्या के हिसाब से 410 रिकॉर्ड खोल दिए हैं।
  - original: DPDP Act compliance
    text: DPDP अधिनियम का अनुपालन
  - original: Whom to tell after a breach, and by when
    text: डेटा ब्रीच के बाद किसे बताना है, और कब तक
  - original: CERT-In’s directions apply today. The Digital Personal Data Protection Act, 2023 covers public bodies too, unless an exemption applies. Its Rules were notified in November 2025, and those on safeguards and breaches take effect in May 2027.
    text: CERT-In के निर्देश पहले से लागू हैं। डिजिटल व्यक्तिगत डेटा संरक्षण अधिनियम, 2023 सरकारी संस्थाओं पर भी लागू होता है, बशर्ते कोई छूट लागू न होती हो। इसके नियम नवंबर 2025 में अधिसूचित हुए, और सुरक्षा उपायों व ब्रीच से जुड़े नियम मई 2027 से प्रभावी होंगे।
  - original: Work out your own deadlines
    text: अपनी समय-सीमाएँ जानें
  - original: 6 hours
    text: 6 घंटे
  - original: Report to CERT-In
    text: CERT-In को रिपोर्ट करें
  - original: Counted from when you notice the incident or are told of it. The duty covers 20 listed kinds, data breaches and unauthorised access among them.
    text: समय तब से गिना जाता है जब इंसिडेंट आपके ध्यान में आए या आपको उसकी सूचना मिले। यह दायित्व सूची में दिए 20 तरह के इंसिडेंट पर लागू है, जिनमें डेटा ब्रीच और अनधिकृत एक्सेस शामिल हैं।
  - original: CERT-In directions of 28 April 2022. In force.
    text: CERT-In के 28 अप्रैल 2022 के निर्देश। लागू हैं।
  - original: Without delay
    text: बिना देरी के
  - original: Tell those affected and the Board
    text: प्रभावित लोगों और बोर्ड को बताएँ
  - original: Tell each person what happened, what it may mean for them, what you are doing about it, how they can protect themselves and whom to contact. Give the Data Protection Board a first description and the likely impact.
    text: हर व्यक्ति को बताएँ कि क्या हुआ, उस पर क्या असर पड़ सकता है, आप क्या कदम उठा रहे हैं, वह अपना बचाव कैसे करे और किससे संपर्क करे। डेटा संरक्षण बोर्ड को शुरुआती विवरण और संभावित असर बताएँ।
  - original: DPDP Rules 2025, rule 7(1) and 7(2)(a). From May 2027.
    text: DPDP नियम 2025, नियम 7(1) और 7(2)(a)। मई 2027 से।
  - original: 72 hours
    text: 72 घंटे
  - original: Give the Board the detail
    text: बोर्ड को पूरा ब्योरा दें
  - original: Causes, mitigation, findings on who did it, steps to prevent a repeat and the notices sent. The Board may allow longer if asked in writing.
    text: कारण, नुकसान घटाने के उपाय, ब्रीच करने वाले के बारे में निष्कर्ष, दोबारा न होने देने के कदम और भेजी गई सूचनाएँ। लिखित अनुरोध पर बोर्ड अतिरिक्त समय दे सकता है।
  - original: DPDP Rules 2025, rule 7(2)(b). From May 2027.
    text: DPDP नियम 2025, नियम 7(2)(b)। मई 2027 से।
  - original: Who does what under the seven safeguards of rule 6
    text: नियम 6 के सात सुरक्षा उपायों में किसकी क्या ज़िम्मेदारी है
  - original: The minimum security safeguards in rule 6(1)
    text: नियम 6(1) के न्यूनतम सुरक्षा उपाय
  - original: Safeguard
    text: सुरक्षा उपाय
  - original: Our part
    text: हमारा काम
  - original: Your part
    text: आपका काम
  - original: (a) Secure the data
    text: (a) डेटा सुरक्षित रखना
  - original: Nothing directly
    text: सीधे तौर पर कुछ नहीं
  - original: Encryption, masking or tokens in your applications
    text: अपने ऐप्लिकेशन में एन्क्रिप्शन, मास्किंग या टोकन
  - original: (b) Control access
    text: (b) एक्सेस पर नियंत्रण
  - original: Flags dormant and misused accounts, and ends their sessions
    text: जो अकाउंट निष्क्रिय हैं या जिनका दुरुपयोग हो रहा है, उन्हें चिह्नित करना और उनके सेशन बंद करना
  - original: Deciding who may see what
    text: तय करना कि कौन क्या देख सकता है
  - original: (c) Log, monitor and review
    text: (c) लॉग, निगरानी और समीक्षा
  - original: Detects unauthorised access and investigates it
    text: अनधिकृत एक्सेस पकड़ना और उसकी जाँच करना
  - original: Turning on access logs
    text: एक्सेस लॉग चालू करना
  - original: (d) Keep services running
    text: (d) सेवाएँ चालू रखना
  - original: Isolates affected machines, to limit the spread
    text: प्रभावित मशीनों को आइसोलेट करना, ताकि हमले का फैलाव सीमित रहे
  - original: Backups, and rehearsing a restore
    text: बैकअप लेना और रिस्टोर का अभ्यास करना
  - original: (e) Keep logs and data for a year
    text: (e) लॉग और डेटा एक साल तक रखना
  - original: A record of each case and decision
    text: हर केस और फ़ैसले का रिकॉर्ड
  - original: Setting retention in each system
    text: हर सिस्टम में डेटा रखने की अवधि तय करना
  - original: (f) Bind your processors
    text: (f) डेटा प्रोसेसर को अनुबंध से बाँधना
  - original: Shows what contractors’ accounts do
    text: दिखाना कि ठेकेदारों के अकाउंट क्या कर रहे हैं
  - original: Security terms in each contract
    text: हर अनुबंध में सुरक्षा की शर्तें
  - original: (g) Make sure the safeguards are followed
    text: (g) उपायों का पालन सुनिश्चित करना
  - original: Evidence for your reviews
    text: आपकी समीक्षा के लिए सबूत
  - original: Procedures, training and ownership
    text: प्रक्रियाएँ, प्रशिक्षण और जवाबदेही
  - original: This is a summary and is not legal advice. No product makes an agency compliant. Section 17 of the Act exempts some processing and lets the Central Government exempt notified bodies, so ask your legal adviser what applies to you.
    text: यह सारांश है, कानूनी सलाह नहीं। किसी प्रोडक्ट भर से संस्था का अनुपालन पूरा नहीं होता। अधिनियम की धारा 17 कुछ तरह की प्रोसेसिंग को छूट देती है, और केंद्र सरकार अधिसूचित संस्थाओं को छूट दे सकती है। आप पर क्या लागू होता है, यह अपने कानूनी सलाहकार से पूछें।
  - original: Made for public service
    text: सरकारी कामकाज के लिए बना
  - original: Officers approve, and every decision is on file
    text: मंज़ूरी अधिकारी देते हैं, और हर फ़ैसला फ़ाइल में दर्ज होता है
  - original: Sanction stays with officers
    text: मंज़ूरी अधिकारियों के हाथ में रहती है
  - original: Ishwar holds any step that needs sanction until the officer in that post gives it.
    text: जिस कदम के लिए मंज़ूरी चाहिए, Ishwar उसे तब तक रोके रखता है जब तक उस पद का अधिकारी मंज़ूरी न दे दे।
  - original: Departments stay apart
    text: हर विभाग का डेटा अलग रहता है
  - original: A state SOC can watch many departments while each sees only its own data and cases.
    text: राज्य का SOC कई विभागों पर नज़र रख सकता है, जबकि हर विभाग को सिर्फ़ अपना डेटा और अपने केस दिखते हैं।
  - original: Old systems are covered
    text: पुराने सिस्टम भी निगरानी में
  - original: Where nothing can be installed, network traffic and sign-in records still show who came and went.
    text: जहाँ कुछ इंस्टॉल नहीं हो सकता, वहाँ भी नेटवर्क ट्रैफ़िक और साइन-इन रिकॉर्ड से पता चलता है कि कौन आया और कौन गया।
  - original: The record survives a transfer
    text: तबादले के बाद भी रिकॉर्ड रहता है
  - original: A successor or an auditor can read why each decision was taken, without finding the person who took it.
    text: नया अधिकारी या ऑडिटर खुद पढ़ सकता है कि कौन-सा फ़ैसला क्यों लिया गया। फ़ैसला लेने वाले को ढूँढना नहीं पड़ता।
  - original: Note for the file
    text: फ़ाइल पर टिप्पणी
  - original: "Subject: bulk access from a service counter"
    text: "विषय: सेवा काउंटर से बड़ी संख्या में रिकॉर्ड खोले जाना"
  - original: Between 11:16 and 11:19 the counter’s login opened 410 records. The office was closed.
    text: 11:16 से 11:19 के बीच काउंटर के लॉगिन से 410 रिकॉर्ड खोले गए। उस समय कार्यालय बंद था।
  - original: The session was ended at 11:19 under standing policy. Other counters were not affected.
    text: पहले से लागू नीति के तहत 11:19 पर सेशन बंद कर दिया गया। अन्य काउंटरों पर कोई असर नहीं पड़ा।
  - original: A list of the records opened is attached, for notices to the persons concerned.
    text: खोले गए रिकॉर्ड की सूची संलग्न है, ताकि संबंधित व्यक्तियों को सूचना भेजी जा सके।
  - original: Suspending the operator’s other logins needs sanction. Submitted for approval.
    text: ऑपरेटर के अन्य लॉगिन निलंबित करने के लिए मंज़ूरी आवश्यक है। अनुमोदन के लिए प्रस्तुत।
  - original: Drafted by AuraXP
    text: "मसौदा: AuraXP"
  - original: Approved by the CISO
    text: "अनुमोदन: CISO"
  - original: Rehearse the first six hours with us
    text: पहले छह घंटों का अभ्यास हमारे साथ करें
  - original: We will take a sample breach from first sign to draft report, with your IT and legal officers in the room.
    text: आपके IT और विधि अधिकारियों के साथ बैठकर हम ब्रीच के एक उदाहरण पर पहले संकेत से रिपोर्ट के मसौदे तक काम करेंगे।
  - original: See How Ishwar Governs
    text: देखें, Ishwar कार्रवाई पर नियंत्रण कैसे रखता है
