lang: hi
page: contact
byModel: true
texts:
  - original: Contact
    text: संपर्क
  - original: Contact Us
    text: हमसे संपर्क करें
  - original: Write to {name} about a demo, a quotation or a partnership, and get a reply within 24 hours. Find our sales address and our offices in India.
    text: डेमो, कोटेशन या पार्टनरशिप के लिए {name} को लिखें और 24 घंटे के भीतर जवाब पाएँ। हमारा सेल्स ईमेल और भारत में हमारे दफ़्तर भी यहाँ दिए हैं।
  - original: Tell us what you need to protect
    text: बताइए, आपको क्या सुरक्षित रखना है
  - original: Ask for a demo, a quotation or a second opinion on your shortlist. We reply within 24 hours.
    text: डेमो या कोटेशन माँगिए, या अपनी शॉर्टलिस्ट पर हमारी राय लीजिए। हम 24 घंटे के भीतर जवाब देते हैं।
  - original: Send us a message
    text: हमें संदेश भेजें
  - original: Sales email
    text: सेल्स ईमेल
  - original: "{city} office"
    text: "{city} दफ़्तर"
  - original: India
    text: भारत
  - original: Before you write
    text: लिखने से पहले
  - original: Four things to put in your message
    text: संदेश में ये चार बातें लिखें
  - original: With these we can answer your question in the first reply. Leave out passwords, logs and the details of an open incident.
    text: ये बातें पता हों तो हम पहली ही बार में आपके सवाल का जवाब दे सकते हैं। पासवर्ड, लॉग या किसी चल रहे इंसिडेंट का ब्योरा न भेजें।
  - original: A message we can act on
    text: ऐसा संदेश, जिस पर हम आगे काम कर सकें
  - original: What you run
    text: आपके पास कौन-से सिस्टम हैं
  - original: We have about 900 laptops, two cloud accounts and a plant in Pune.
    text: हमारे पास करीब 900 लैपटॉप, दो क्लाउड अकाउंट और पुणे में एक प्लांट है।
  - original: Who watches it
    text: निगरानी कौन करता है
  - original: Three of us cover security, in office hours only.
    text: सुरक्षा हम तीन लोग देखते हैं, वह भी सिर्फ़ दफ़्तर के समय में।
  - original: What is going wrong
    text: दिक्कत क्या है
  - original: Monday mornings go on the weekend’s alerts, and most are nothing.
    text: सोमवार की सुबह वीकेंड के अलर्ट देखने में निकल जाती है, और ज़्यादातर में कुछ नहीं मिलता।
  - original: When you decide
    text: फ़ैसला कब लेना है
  - original: Our SIEM contract comes up for renewal in March.
    text: हमारा SIEM कॉन्ट्रैक्ट मार्च में रिन्यू होना है।
  - original: Here for something else?
    text: किसी और काम से आए हैं?
  - original: You want to sell or run the platform
    text: आप प्लेटफ़ॉर्म बेचना या चलाना चाहते हैं
  - original: Apply as a partner
    text: पार्टनर बनने के लिए आवेदन करें
  - original: You want to work here
    text: आप हमारे साथ काम करना चाहते हैं
  - original: Send your resume
    text: अपना रिज़्यूमे भेजें
  - original: You found a security flaw
    text: आपको सुरक्षा में कोई खामी मिली है
  - original: Report a vulnerability
    text: सुरक्षा खामी की सूचना दें
  - original: You want to see or erase your data
    text: आप अपना डेटा देखना या मिटवाना चाहते हैं
  - original: Use your privacy rights
    text: गोपनीयता के अपने अधिकार इस्तेमाल करें
