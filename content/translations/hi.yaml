lang: hi
byModel: true
texts:
  - original: detection accuracy
    text: डिटेक्शन की सटीकता
  - original: MTTR reduction
    text: MTTR में कमी
  - original: alert reduction
    text: अलर्ट में कमी
  - original: analyst efficiency
    text: एनालिस्ट की दक्षता
  - original: Faster threat response
    text: खतरे पर तेज़ कार्रवाई
  - original: Cost efficiency
    text: खर्च में बचत
  - original: Productivity
    text: उत्पादकता
  - original: Scalability
    text: स्केलेबिलिटी
  - original: Compliance effort saved
    text: अनुपालन की मेहनत में बचत
  - original: Why {name}
    text: "{name} क्यों"
  - original: Products
    text: प्रोडक्ट
  - original: All Products
    text: सभी प्रोडक्ट
  - original: How the three fit together
    text: तीनों मिलकर कैसे काम करते हैं
  - original: "{name} XDR"
    text: "{name} XDR"
  - original: Joins signals into incidents
    text: संकेतों को इंसिडेंट में जोड़ता है
  - original: AuraXP
    text: AuraXP
  - original: Investigates and responds
    text: जाँच और कार्रवाई करता है
  - original: Ishwar
    text: Ishwar
  - original: Checks each action against policy
    text: हर कार्रवाई को नीति पर परखता है
  - original: Solutions
    text: समाधान
  - original: Enterprise
    text: एंटरप्राइज़
  - original: Many sites, many tools, one queue
    text: कई दफ़्तर, कई टूल, अलर्ट की एक कतार
  - original: SMB
    text: छोटे और मध्यम कारोबार
  - original: Cover at night without a SOC
    text: SOC के बिना भी रात में निगरानी
  - original: Government
    text: सरकारी क्षेत्र
  - original: Citizen data and the duty to report
    text: नागरिकों का डेटा और रिपोर्ट करने का दायित्व
  - original: Partners
    text: पार्टनर
  - original: MSSP
    text: MSSP
  - original: Run many tenants from one console
    text: एक कंसोल से कई ग्राहक सँभालें
  - original: Reseller
    text: रीसेलर
  - original: Bring the platform to your clients
    text: प्लेटफ़ॉर्म अपने ग्राहकों तक पहुँचाएँ
  - original: Technology
    text: टेक्नोलॉजी
  - original: Send signals or take actions
    text: संकेत भेजें या कार्रवाई करें
  - original: Blog
    text: ब्लॉग
  - original: About Us
    text: हमारे बारे में
  - original: Get Started
    text: शुरू करें
  - original: Tell us what you need to protect. We reply within 24 hours.
    text: बताइए, आपको क्या सुरक्षित रखना है। हम 24 घंटे के भीतर जवाब देते हैं।
  - original: Detection and response that shows its reasoning. Built in India.
    text: डिटेक्शन और रिस्पॉन्स, जो अपना तर्क भी दिखाता है। भारत में बना।
  - original: Resources
    text: संसाधन
  - original: Case Studies
    text: केस स्टडी
  - original: Product Tour
    text: प्रोडक्ट टूर
  - original: ROI Calculator
    text: ROI कैलकुलेटर
  - original: Incident Reporting Deadlines
    text: इंसिडेंट रिपोर्टिंग की समय-सीमाएँ
  - original: Datasheet
    text: डेटाशीट
  - original: Company
    text: कंपनी
  - original: Careers
    text: करियर
  - original: Trust
    text: भरोसा और सुरक्षा
  - original: Contact
    text: संपर्क
  - original: Privacy Policy
    text: गोपनीयता नीति
  - original: Terms of Service
    text: सेवा की शर्तें
  - original: Skip to content
    text: सीधे सामग्री पर जाएँ
  - original: Main
    text: मुख्य
  - original: Menu
    text: मेन्यू
  - original: Close menu
    text: मेन्यू बंद करें
  - original: Announcement
    text: सूचना
  - original: Dismiss announcement
    text: सूचना बंद करें
  - original: Under attack?
    text: साइबर हमला हुआ है?
  - original: (opens in a new tab)
    text: (नए टैब में खुलता है)
  - original: Sample badge
    text: नमूना बैज
  - original: © {year} {name}. All rights reserved.
    text: © {year} {name}। सर्वाधिकार सुरक्षित।
  - original: Sample.
    text: नमूना।
  - original: "A language model translated this page. The original:"
    text: "इस पेज का अनुवाद AI मॉडल ने किया है। मूल पेज:"
  - original: Illustration with sample data
    text: नमूना डेटा से बना चित्र
  - original: Yes
    text: हाँ
  - original: No
    text: नहीं
  - original: Limited
    text: सीमित
  - original: and
    text: और
  - original: "How it was measured:"
    text: "कैसे मापा गया:"
  - original: No.
    text: सं.
  - original: blank
    text: खाली
  - original: An entry with a blank number is a placeholder.
    text: जिस प्रविष्टि की संख्या खाली है, वह सिर्फ़ नमूना है।
  - original: Nothing has been published here yet.
    text: यहाँ अभी तक कुछ प्रकाशित नहीं हुआ है।
  - original: "{list}: filter by tag"
    text: "{list}: विषय चुनें"
  - original: "{list}: pages"
    text: "{list}: पेज"
  - original: Previous
    text: पिछला
  - original: Next
    text: अगला
  - original: "{minutes} min read"
    text: पढ़ने में {minutes} मिनट
  - original: First Name
    text: पहला नाम
  - original: Last Name
    text: सरनेम
  - original: Full Name
    text: पूरा नाम
  - original: Title
    text: पदनाम
  - original: Email
    text: ईमेल
  - original: Phone
    text: फ़ोन
  - original: Industry
    text: उद्योग
  - original: City
    text: शहर
  - original: Zip Code
    text: पिन कोड
  - original: Country
    text: देश
  - original: Position
    text: पद
  - original: Message
    text: संदेश
  - original: Resume
    text: रिज़्यूमे
  - original: (optional)
    text: (वैकल्पिक)
  - original: Choose one
    text: एक चुनें
  - original: Download the file
    text: फ़ाइल डाउनलोड करें
  - original: Add to your calendar
    text: अपने कैलेंडर में जोड़ें
  - original: Joining link
    text: जुड़ने का लिंक
  - original: This link does not work
    text: यह लिंक काम नहीं कर रहा
  - original: Part of it may be missing. Copy the whole link from the mail, or send the form again.
    text: शायद लिंक अधूरा है। ईमेल से पूरा लिंक कॉपी करें, या फ़ॉर्म दोबारा भेजें।
  - original: It has expired. Send the form again to get a new one.
    text: इसकी अवधि खत्म हो गई है। नया लिंक पाने के लिए फ़ॉर्म दोबारा भेजें।
  - original: The file is no longer offered.
    text: यह फ़ाइल अब उपलब्ध नहीं है।
  - original: Open the form
    text: फ़ॉर्म खोलें
  - original: We could not make your link just now. If it does not reach you by mail, write to {address}.
    text: अभी आपका लिंक नहीं बन सका। अगर यह ईमेल से न मिले, तो {address} पर लिखें।
  - original: PDF, DOC or DOCX, max 5MB
    text: PDF, DOC या DOCX, अधिकतम 5MB
  - original: "{length} of {max} characters"
    text: "{max} में से {length} अक्षर"
  - original: Leave this empty
    text: इसे खाली छोड़ें
  - original: Close
    text: बंद करें
  - original: Submitting...
    text: भेजा जा रहा है...
  - original: Uploading your resume
    text: आपका रिज़्यूमे अपलोड हो रहा है
  - original: This has not gone through yet. Keep the page open, and it will try again by itself.
    text: यह अभी तक पहुँचा नहीं है। पेज खुला रखें, यह अपने-आप फिर कोशिश करेगा।
  - original: Thank You!
    text: धन्यवाद!
  - original: To begin, confirm your address with the link that we are mailing to you.
    text: शुरू करने के लिए, हम ईमेल से जो लिंक भेज रहे हैं उससे अपने ईमेल पते की पुष्टि करें।
  - original: What you typed is still here. You can also write to {address}.
    text: आपका लिखा हुआ यहीं है। आप {address} पर ईमेल भी कर सकते हैं।
  - original: Please wait before submitting another form ({time} left).
    text: अगला फ़ॉर्म भेजने से पहले कृपया थोड़ा रुकें ({time} बाकी)।
  - original: Keep the page open, and this one will send itself.
    text: पेज खुला रखें, यह फ़ॉर्म अपने-आप भेज दिया जाएगा।
  - original: 1 second
    text: 1 सेकंड
  - original: "{count} seconds"
    text: "{count} सेकंड"
  - original: Please fill in all required fields
    text: कृपया सभी ज़रूरी फ़ील्ड भरें
  - original: Please check the marked fields.
    text: कृपया चिह्नित फ़ील्ड जाँचें।
  - original: Please accept the privacy policy to continue.
    text: आगे बढ़ने के लिए कृपया गोपनीयता नीति स्वीकार करें।
  - original: "{label} cannot be empty."
    text: "{label} भरना ज़रूरी है।"
  - original: More pages
    text: और पेज
  - original: Please choose an answer.
    text: कृपया एक उत्तर चुनें।
  - original: "Play the video: {title}"
    text: "वीडियो चलाएँ: {title}"
  - original: Pressing Play loads this video from {service}, which may set cookies.
    text: चलाने पर यह वीडियो {service} से लोड होगा, जो कुकी रख सकता है।
  - original: "{label} cannot be none."
    text: "{label} चुनना ज़रूरी है।"
  - original: Please tick this box to continue.
    text: आगे बढ़ने के लिए कृपया इस बॉक्स पर टिक करें।
  - original: "{label} can hold {max} characters; this has {length}."
    text: "{label} में अधिकतम {max} अक्षर आ सकते हैं; अभी {length} हैं।"
  - original: "{label} must be one of: {choices}."
    text: "{label} के लिए इनमें से एक चुनें: {choices}।"
  - original: "{label} must be sent once, as text."
    text: "{label} एक ही बार, टेक्स्ट के रूप में भेजें।"
  - original: Invalid email format
    text: ईमेल पता सही नहीं है
  - original: Please select a file to upload.
    text: कृपया अपलोड के लिए फ़ाइल चुनें।
  - original: Resume must be a PDF, DOC or DOCX file.
    text: रिज़्यूमे PDF, DOC या DOCX फ़ाइल में होना चाहिए।
  - original: This one is named .{extension} but holds something else; please save it again as a PDF.
    text: इस फ़ाइल के नाम में .{extension} है, पर अंदर कुछ और है; कृपया इसे PDF के रूप में दोबारा सेव करें।
  - original: Resume is protected by a password, so we could not read it. Please save a copy without one.
    text: रिज़्यूमे पर पासवर्ड लगा है, इसलिए हम इसे पढ़ नहीं सके। कृपया बिना पासवर्ड की कॉपी सेव करें।
  - original: Resume is an empty file. Please choose it again.
    text: रिज़्यूमे की फ़ाइल खाली है। कृपया दोबारा चुनें।
  - original: Resume must be 5 MB or smaller.
    text: रिज़्यूमे 5 MB से बड़ा नहीं होना चाहिए।
  - original: Resume was saved again or moved after you chose it. Please choose it again.
    text: चुनने के बाद रिज़्यूमे दोबारा सेव किया गया या उसकी जगह बदली गई। कृपया फिर से चुनें।
  - original: "Not sent: {title}"
    text: "नहीं भेजा गया: {title}"
  - original: This was not sent. The reason is shown below.
    text: यह भेजा नहीं गया। वजह नीचे दी गई है।
  - original: "About: {topic}"
    text: "विषय: {topic}"
  - original: That was too large to send.
    text: यह बहुत बड़ा था, इसलिए भेजा नहीं जा सका।
  - original: Please shorten it and try again.
    text: कृपया इसे छोटा करके फिर कोशिश करें।
  - original: Thank you
    text: धन्यवाद
  - original: Back to Home
    text: होम पर लौटें
  - original: Read the Blog
    text: ब्लॉग पढ़ें
  - original: That did not work
    text: यह काम नहीं हो सका
  - original: We could not reach our records just now. Please try again shortly.
    text: अभी हम अपने रिकॉर्ड तक नहीं पहुँच सके। कृपया थोड़ी देर बाद फिर कोशिश करें।
  - original: Page Not Found
    text: पेज नहीं मिला
  - original: The address may be mistyped, or the page may have moved.
    text: हो सकता है कि पता गलत टाइप हुआ हो, या पेज अब किसी और पते पर हो।
  - original: Home
    text: होम
  - original: Popular Pages
    text: लोकप्रिय पेज
  - original: Still looking? Contact us
    text: अब भी नहीं मिला? हमसे संपर्क करें
  - original: Hello,
    text: नमस्ते,
  - original: "{name} has received your request"
    text: "{name} को आपका अनुरोध मिल गया है"
  - original: Thank you for getting in touch. We have your request, and will reply within 24 hours.
    text: संपर्क करने के लिए धन्यवाद। आपका अनुरोध हमें मिल गया है, और हम 24 घंटे के भीतर जवाब देंगे।
  - original: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the request.
    text: यह ईमेल इसलिए आया है कि {site} पर आपका ईमेल पता दर्ज किया गया। अगर यह आपने नहीं किया, तो {email.privacy} पर लिखें; हम अनुरोध मिटा देंगे।
  - original: "{name} has received your application"
    text: "{name} को आपका आवेदन मिल गया है"
  - original: Thank you for applying. We have your application, and will write to you if there is a match.
    text: आवेदन करने के लिए धन्यवाद। आपका आवेदन हमें मिल गया है। आपके लिए उपयुक्त पद हुआ तो हम आपको लिखेंगे।
  - original: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the application.
    text: यह ईमेल इसलिए आया है कि {site} पर आपका ईमेल पता दर्ज किया गया। अगर यह आपने नहीं किया, तो {email.privacy} पर लिखें; हम आवेदन मिटा देंगे।
  - original: "{name} has received your registration"
    text: "{name} को आपका रजिस्ट्रेशन मिल गया है"
  - original: Thank you for registering. We have your details.
    text: रजिस्टर करने के लिए धन्यवाद। आपकी जानकारी हमें मिल गई है।
  - original: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the registration.
    text: यह ईमेल इसलिए आया है कि {site} पर आपका ईमेल पता दर्ज किया गया। अगर यह आपने नहीं किया, तो {email.privacy} पर लिखें; हम रजिस्ट्रेशन मिटा देंगे।
  - original: "{name} has received your subscription"
    text: "{name} को आपका सब्सक्रिप्शन मिल गया है"
  - original: Thank you for signing up.
    text: सब्सक्राइब करने के लिए धन्यवाद।
  - original: You are getting this because your address was entered on {site}. If that was not you, write to {email.privacy} and we will erase the subscription.
    text: यह ईमेल इसलिए आया है कि {site} पर आपका ईमेल पता दर्ज किया गया। अगर यह आपने नहीं किया, तो {email.privacy} पर लिखें; हम सब्सक्रिप्शन मिटा देंगे।
  - original: "Join:"
    text: "जुड़ें:"
  - original: Open the attached file to add it to your calendar.
    text: इसे अपने कैलेंडर में जोड़ने के लिए संलग्न फ़ाइल खोलें।
  - original: This event is over.
    text: यह इवेंट समाप्त हो चुका है।
  - original: This event is over, so registration has closed.
    text: यह इवेंट समाप्त हो चुका है, इसलिए रजिस्ट्रेशन बंद है।
  - original: This event is over, but you can watch its recording.
    text: यह इवेंट समाप्त हो चुका है, लेकिन आप इसकी रिकॉर्डिंग देख सकते हैं।
  - original: Get the recording
    text: रिकॉर्डिंग पाएँ
  - original: This event is over. Here is its recording.
    text: यह इवेंट समाप्त हो चुका है। इसकी रिकॉर्डिंग यह रही।
  - original: Watch the recording
    text: रिकॉर्डिंग देखें
  - original: "Reminder: {event}"
    text: "रिमाइंडर: {event}"
  - original: The event that you registered for is coming up.
    text: जिस इवेंट के लिए आपने रजिस्टर किया है, वह जल्द शुरू होने वाला है।
  - original: "You are getting this because this address was registered for “{event}”. To get no more mail about it:"
    text: "आपको यह मेल इसलिए मिला है क्योंकि यह पता “{event}” के लिए रजिस्टर किया गया था। इसके बारे में और मेल रोकने के लिए:"
  - original: Stop mail about this event
    text: इस इवेंट के मेल रोकें
  - original: You will stay registered for “{event}”, but will not hear from us if it changes.
    text: “{event}” के लिए आपका रजिस्ट्रेशन बना रहेगा, लेकिन इसमें बदलाव होने पर हम आपको नहीं बताएँगे।
  - original: Stop this mail
    text: ये मेल रोकें
  - original: The mail is stopped
    text: मेल रोक दिए गए हैं
  - original: We will send no more mail about “{event}”.
    text: हम “{event}” के बारे में अब कोई मेल नहीं भेजेंगे।
  - original: The link works for {time}.
    text: यह लिंक {time} तक काम करेगा।
  - original: one day
    text: एक दिन
  - original: "{count} days"
    text: "{count} दिन"
  - original: To add anything, reply to this mail.
    text: कुछ और बताना हो, तो इसी ईमेल का जवाब दें।
  - original: We have your request
    text: आपका अनुरोध हमें मिल गया है
  - original: Someone from our team will read your request and reply within 24 hours.
    text: हमारी टीम का कोई सदस्य आपका अनुरोध पढ़कर 24 घंटे के भीतर जवाब देगा।
  - original: We will write to {address}.
    text: हम {address} पर लिखेंगे।
  - original: To talk it through, choose a time that suits you.
    text: बात करने के लिए अपनी सुविधा का समय चुनें।
  - original: Book a meeting
    text: मीटिंग बुक करें
  - original: Correct your details
    text: अपनी जानकारी सुधारें
  - original: Send another message
    text: एक और संदेश भेजें
  - original: "To talk it through, book a meeting at a time that suits you:"
    text: "बात करने के लिए अपनी सुविधा के समय पर मीटिंग बुक करें:"
  - original: Company Size
    text: कंपनी का आकार
  - original: Up to 50 people
    text: 50 लोगों तक
  - original: 51 to 200 people
    text: 51 से 200 लोग
  - original: 201 to 1,000 people
    text: 201 से 1,000 लोग
  - original: 1,001 to 5,000 people
    text: 1,001 से 5,000 लोग
  - original: More than 5,000 people
    text: 5,000 से अधिक लोग
  - original: The {name} team
    text: "{name} टीम"
  - original: "Privacy policy:"
    text: "गोपनीयता नीति:"
  - original: Confirm your subscription to {list}
    text: "{list} से जुड़ने की पुष्टि करें"
  - original: "This address was signed up for {list}. To confirm that you want it, open this link and press the button:"
    text: "यह ईमेल पता {list} के लिए दर्ज किया गया है। पुष्टि करने के लिए यह लिंक खोलें और बटन दबाएँ:"
  - original: If it was not you, you can ignore this mail.
    text: अगर यह आपने नहीं किया, तो इस ईमेल को अनदेखा कर दें।
  - original: "You can leave the list at any time:"
    text: "आप कभी भी सूची छोड़ सकते हैं:"
  - original: the {name} threat alert list
    text: "{name} की थ्रेट अलर्ट सूची"
  - original: the {name} MSSP intelligence list
    text: "{name} की MSSP इंटेलिजेंस सूची"
  - original: Confirm your subscription
    text: सब्सक्रिप्शन की पुष्टि करें
  - original: Press the button to join {list}.
    text: "{list} से जुड़ने के लिए बटन दबाएँ।"
  - original: Confirm subscription
    text: पुष्टि करें
  - original: Subscription confirmed
    text: सब्सक्रिप्शन की पुष्टि हो गई
  - original: Thank you. You are on {list}.
    text: धन्यवाद। अब आप {list} में शामिल हैं।
  - original: It is incomplete, or the subscription has ended. Sign up again on our blog and we will send a new link.
    text: लिंक अधूरा है, या सब्सक्रिप्शन खत्म हो चुका है। हमारे ब्लॉग पर दोबारा सब्सक्राइब करें, हम नया लिंक भेज देंगे।
  - original: Unsubscribe
    text: अनसब्सक्राइब करें
  - original: Press the button to leave {list}.
    text: "{list} छोड़ने के लिए बटन दबाएँ।"
  - original: You are unsubscribed
    text: आप अनसब्सक्राइब हो गए हैं
  - original: You have left {list}.
    text: आपने {list} छोड़ दी है।
  - original: It is incomplete, or we no longer hold your address. If our mail still reaches you, write to {email.privacy}.
    text: लिंक अधूरा है, या आपका ईमेल पता अब हमारे पास नहीं है। अगर हमारे ईमेल फिर भी आ रहे हों, तो {email.privacy} पर लिखें।
  - original: Pause the typing
    text: टाइपिंग ऐनिमेशन रोकें
  - original: Resume the typing
    text: टाइपिंग ऐनिमेशन फिर चलाएँ
  - original: Analytics
    text: एनालिटिक्स
  - original: May {trackers} set cookies to see how you use this site?
    text: क्या आप {trackers} को कुकी सेट करने की अनुमति देते हैं, ताकि वे देख सकें कि आप यह साइट कैसे इस्तेमाल करते हैं?
  - original: our CRM provider
    text: हमारे CRM प्रदाता
  - original: Google Analytics
    text: Google Analytics
  - original: LinkedIn’s advertising service
    text: LinkedIn की विज्ञापन सेवा
  - original: Allow
    text: अनुमति दें
  - original: Decline
    text: अस्वीकार करें
  - original: Change analytics choice
    text: एनालिटिक्स की पसंद बदलें
  - original: Learn More about AuraXP
    text: AuraXP के बारे में और जानें
  - original: Request Information
    text: जानकारी का अनुरोध करें
  - original: Sending...
    text: भेजा जा रहा है...
  - original: We use these details only for this request. See our Privacy Policy.
    text: हम यह जानकारी सिर्फ़ इसी अनुरोध के लिए इस्तेमाल करते हैं। हमारी गोपनीयता नीति देखें।
  - original: Thank you! We'll send you detailed AuraXP information shortly.
    text: धन्यवाद! हम जल्द ही आपको AuraXP की विस्तृत जानकारी भेजेंगे।
  - original: Read how AuraXP works
    text: पढ़ें, AuraXP कैसे काम करता है
  - original: Request failed. Please try again later.
    text: अनुरोध नहीं पहुँचा। कृपया थोड़ी देर बाद फिर कोशिश करें।
  - original: Send us a message
    text: हमें संदेश भेजें
  - original: Send Message
    text: संदेश भेजें
  - original: I agree to the Privacy Policy and consent to the processing of my personal data.
    text: मैं गोपनीयता नीति से सहमत हूँ, और मेरे व्यक्तिगत डेटा की प्रोसेसिंग के लिए मेरी सहमति है।
  - original: Your message has been sent successfully. A member of our team will be in touch with you soon.
    text: आपका संदेश हमें मिल गया है। हमारी टीम जल्द ही आपसे संपर्क करेगी।
  - original: There was an error submitting the form. Please try again.
    text: फ़ॉर्म भेजने में गड़बड़ी हुई। कृपया फिर कोशिश करें।
  - original: Explore the Platform
    text: प्लेटफ़ॉर्म देखें
  - original: Submit
    text: भेजें
  - original: Thank you! We'll be in touch soon.
    text: धन्यवाद! हम जल्द ही संपर्क करेंगे।
  - original: Form submitted successfully! We'll be in touch soon.
    text: आपका फ़ॉर्म हमें मिल गया है! हम जल्द ही संपर्क करेंगे।
  - original: Request a Demo
    text: डेमो का अनुरोध करें
  - original: Request Demo
    text: डेमो का अनुरोध करें
  - original: Demo request submitted! Our team will contact you shortly.
    text: डेमो का अनुरोध मिल गया! हमारी टीम जल्द ही आपसे संपर्क करेगी।
  - original: Submission failed. Please try again.
    text: फ़ॉर्म नहीं पहुँचा। कृपया फिर कोशिश करें।
  - original: Something went wrong. Please try again.
    text: कुछ गड़बड़ हो गई। कृपया फिर कोशिश करें।
  - original: Submission failed
    text: फ़ॉर्म नहीं पहुँचा
  - original: Schedule Demo
    text: डेमो का समय तय करें
  - original: Scheduling...
    text: भेजा जा रहा है...
  - original: Your security challenge
    text: सुरक्षा से जुड़ी आपकी चुनौती
  - original: Thank you! Our security team will contact you shortly.
    text: धन्यवाद! हमारी सुरक्षा टीम जल्द ही आपसे संपर्क करेगी।
  - original: Subscribe to threat alerts
    text: थ्रेट अलर्ट पाएँ
  - original: Subscribe
    text: सब्सक्राइब करें
  - original: Subscribing...
    text: सब्सक्राइब हो रहा है...
  - original: By subscribing you agree to get these emails until you unsubscribe. See our Privacy Policy.
    text: सब्सक्राइब करके आप सहमति देते हैं कि अनसब्सक्राइब करने तक आपको ये ईमेल भेजे जाएँ। हमारी गोपनीयता नीति देखें।
  - original: Thank you for subscribing! We'll keep you updated with exclusive threat alerts and cyber intelligence.
    text: सब्सक्राइब करने के लिए धन्यवाद! हम आपको खास थ्रेट अलर्ट और साइबर इंटेलिजेंस भेजते रहेंगे।
  - original: Subscription failed. Please try again later.
    text: सब्सक्रिप्शन नहीं हो सका। कृपया थोड़ी देर बाद फिर कोशिश करें।
  - original: Cloud
    text: क्लाउड
  - original: Identity
    text: आइडेंटिटी
  - original: The agent
    text: AI एजेंट
  - original: Autonomous
    text: ऑटोनॉमस
  - original: Contained
    text: काबू में
  - original: Held
    text: मंज़ूरी बाकी
  - original: With {name}
    text: "{name} के साथ"
  - original: Without delay
    text: बिना देरी के
  - original: Endpoint
    text: एंडपॉइंट
  - original: Network
    text: नेटवर्क
  - original: Apps
    text: ऐप्स
  - original: Hyderabad
    text: हैदराबाद
  - original: Bengaluru
    text: बेंगलुरु
