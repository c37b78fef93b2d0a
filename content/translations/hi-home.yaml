lang: hi
page: home
byModel: true
texts:
  - original: Home
    text: होम
  - original: "{name}: a true XDR platform, powered by agentic AI"
    text: "{name}: एजेंटिक AI से चलने वाला असली XDR प्लेटफ़ॉर्म"
  - original: "{name} joins weak signals from identity, endpoint, network, cloud and apps into one incident, explains it, and responds within the limits you set."
    text: "{name} आइडेंटिटी, एंडपॉइंट, नेटवर्क, क्लाउड और ऐप्स के हल्के संकेतों को एक इंसिडेंट में जोड़ता है, बताता है कि क्या हुआ, और आपकी तय की हुई सीमाओं के भीतर कार्रवाई करता है।"
  - original: A true XDR platform, powered by agentic AI
    text: एजेंटिक AI से चलने वाला असली XDR प्लेटफ़ॉर्म
  - original: Autonomous
    text: ऑटोनॉमस
  - original: Threat Detection
    text: थ्रेट डिटेक्शन
  - original: Threat Investigation
    text: थ्रेट इन्वेस्टिगेशन
  - original: Threat Response
    text: थ्रेट रिस्पॉन्स
  - original: One attack reaches your team as five unrelated alerts. {name} joins them, shows its reasoning and acts within the limits you set.
    text: एक ही हमला आपकी टीम तक पाँच अलग-अलग अलर्ट बनकर पहुँचता है। {name} उन्हें जोड़ता है, अपना तर्क दिखाता है और आपकी तय की हुई सीमाओं के भीतर कार्रवाई करता है।
  - original: Request Demo
    text: डेमो का अनुरोध करें
  - original: Tell us what you run, and we will show an attack that fits it. We reply within 24 hours.
    text: बताइए कि आपके पास कौन-से सिस्टम हैं, हम डेमो में वैसे सिस्टम पर होने वाले हमले का उदाहरण दिखाएँगे। हम 24 घंटे के भीतर जवाब देते हैं।
  - original: Download Datasheet
    text: डेटाशीट डाउनलोड करें
  - original: Or replay an attack yourself
    text: या एक नमूना हमले का रीप्ले देखें
  - original: Reporting an incident in India? Find your deadlines
    text: भारत में इंसिडेंट रिपोर्ट करना है? अपनी समय-सीमाएँ जानें
  - original: Account takeover in finance
    text: वित्त विभाग के यूज़र अकाउंट पर कब्ज़ा
  - original: 5 signals, 1 incident
    text: 5 संकेत, 1 इंसिडेंट
  - original: Contained
    text: काबू में
  - original: Identity
    text: आइडेंटिटी
  - original: Endpoint
    text: एंडपॉइंट
  - original: Network
    text: नेटवर्क
  - original: Cloud
    text: क्लाउड
  - original: Apps
    text: ऐप्स
  - original: Phishing link
    text: फ़िशिंग लिंक
  - original: Token replayed
    text: टोकन रीप्ले
  - original: Credential dump
    text: क्रेडेंशियल डंप
  - original: Lateral move
    text: लेटरल मूवमेंट
  - original: Bucket listed
    text: बकेट लिस्टिंग
  - original: AuraXP
    text: AuraXP
  - original: Lock the account and isolate the laptop
    text: अकाउंट लॉक करें और लैपटॉप आइसोलेट करें
  - original: Done
    text: हो गया
  - original: Ishwar
    text: Ishwar
  - original: Rotating a production key needs a person
    text: प्रोडक्शन key बदलने के लिए किसी व्यक्ति की मंज़ूरी चाहिए
  - original: Held
    text: मंज़ूरी बाकी
  - original: Unified visibility
    text: सब कुछ एक नज़र में
  - original: Your five tools know one person by five names
    text: आपके पाँच टूल एक ही व्यक्ति को पाँच नामों से जानते हैं
  - original: Your mail gateway sees an address. Your firewall sees an IP. {name} XDR works out that they are one employee, so an alert in one tool is read against what the other four saw.
    text: मेल गेटवे को ईमेल पता दिखता है, फ़ायरवॉल को IP। {name} XDR पहचान लेता है कि यह एक ही कर्मचारी है, इसलिए एक टूल का अलर्ट बाकी चार की जानकारी के साथ परखा जाता है।
  - original: Explore {name} XDR
    text: "{name} XDR के बारे में जानें"
  - original: Who is this alert about?
    text: यह अलर्ट किसके बारे में है?
  - original: payables@example.com
    text: payables@example.com
  - original: CORP\payables04
    text: CORP\payables04
  - original: FIN-LT-042
    text: FIN-LT-042
  - original: role/finance-reports
    text: role/finance-reports
  - original: One payables clerk
    text: भुगतान विभाग की एक क्लर्क
  - original: Hyderabad office. Can release payments. Works the night shift.
    text: हैदराबाद दफ़्तर। भुगतान जारी कर सकती हैं। नाइट शिफ़्ट में काम करती हैं।
  - original: The threat
    text: खतरा
  - original: Cybercrime is now autonomous
    text: साइबर अपराध अब अपने-आप चलता है
  - original: Phishing kits replay a stolen session the moment they get it, and scripts do the rest. An attack that runs by itself at two in the morning does not wait for your ticket queue.
    text: फ़िशिंग किट चोरी का सेशन मिलते ही उसे इस्तेमाल कर लेती हैं, बाकी काम स्क्रिप्ट करती हैं। रात दो बजे अपने-आप चलने वाला हमला आपके टिकट की बारी का इंतज़ार नहीं करता।
  - original: See how AuraXP keeps pace
    text: देखें, AuraXP इस रफ़्तार की बराबरी कैसे करता है
  - original: One attack, with and without AuraXP
    text: "एक ही हमला: AuraXP के साथ और उसके बिना"
  - original: Link opened
    text: लिंक खोला गया
  - original: Session stolen
    text: सेशन चोरी हुआ
  - original: Storage found
    text: स्टोरेज खोज लिया
  - original: Files copied
    text: फ़ाइलें कॉपी हुईं
  - original: Servers encrypted
    text: सर्वर एन्क्रिप्ट हुए
  - original: Prevented
    text: होने नहीं दिया
  - original: With a ticket queue
    text: टिकट की कतार के साथ
  - original: The first alert is read at 09:30, by the morning shift.
    text: पहला अलर्ट सुबह की शिफ़्ट 09:30 पर पढ़ती है।
  - original: With AuraXP
    text: AuraXP के साथ
  - original: Stopped at 02:17. The morning shift has one decision to make.
    text: हमला 02:17 पर रोक दिया गया। सुबह की शिफ़्ट को बस एक फ़ैसला लेना है।
  - original: How it works
    text: यह कैसे काम करता है
  - original: Powered by Agentic AI
    text: एजेंटिक AI की ताकत से
  - original: A playbook runs fixed steps. Our agent reads the evidence and decides what to check next.
    text: प्लेबुक पहले से तय कदम चलाती है। हमारा AI एजेंट सबूत पढ़कर खुद तय करता है कि आगे क्या जाँचना है।
  - original: It notices
    text: यह भाँपता है
  - original: Each account and host is compared with its own past, and with its peers.
    text: हर अकाउंट और होस्ट की तुलना उसके पिछले व्यवहार से और उस जैसे दूसरों से की जाती है।
  - original: This clerk has never signed in from a hosting provider.
    text: इस क्लर्क ने पहले कभी किसी होस्टिंग प्रोवाइडर से साइन इन नहीं किया।
  - original: It investigates
    text: यह जाँच करता है
  - original: It queries your other tools to test the innocent explanation first.
    text: यह आपके बाकी टूल से जानकारी लेकर पहले परखता है कि कहीं इसकी कोई जायज़ वजह तो नहीं।
  - original: Is she travelling? No. Her laptop is on the office network.
    text: क्या वे सफ़र में हैं? नहीं। उनका लैपटॉप दफ़्तर के नेटवर्क पर है।
  - original: It acts
    text: यह कार्रवाई करता है
  - original: It picks the smallest steps that stop the attack, then checks that they worked.
    text: यह हमला रोकने वाले सबसे छोटे कदम चुनता है, फिर जाँचता है कि उनका असर हुआ या नहीं।
  - original: End her sessions. Lock the account until its password is reset.
    text: उनके सेशन बंद करें। पासवर्ड रीसेट होने तक अकाउंट लॉक रखें।
  - original: It learns
    text: यह सीखता है
  - original: When an analyst overrules it, the reason informs the next case.
    text: जब एनालिस्ट इसका फ़ैसला पलटते हैं, तो उनकी बताई वजह अगले केस में काम आती है।
  - original: Month-end exports from this host are expected.
    text: महीने के अंत में इस होस्ट से एक्सपोर्ट होना सामान्य है।
  - original: The agent
    text: AI एजेंट
  - original: Meet AuraXP
    text: मिलिए AuraXP से
  - original: AuraXP works each case from the first alert to the response, and writes down its reasons. Before any action runs, Ishwar, a separate safety layer, checks it against your policy.
    text: AuraXP हर केस को पहले अलर्ट से कार्रवाई तक सँभालता है और अपने कारण लिखता है। कोई भी कार्रवाई होने से पहले एक अलग सेफ़्टी लेयर, Ishwar, उसे आपकी नीति पर परखती है।
  - original: Talk to a {name} XDR Expert
    text: "{name} XDR विशेषज्ञ से बात करें"
  - original: Learn More
    text: और जानें
  - original: Learn More about AuraXP
    text: AuraXP के बारे में और जानें
  - original: Case note
    text: केस नोट
  - original: written by AuraXP at 02:17
    text: AuraXP ने 02:17 पर लिखा
  - original: Finding
    text: निष्कर्ष
  - original: Someone else is using this clerk’s session.
    text: इस क्लर्क का सेशन कोई और इस्तेमाल कर रहा है।
  - original: For
    text: पक्ष में
  - original: One token was used from two networks within a minute. A process on her laptop then read credential memory.
    text: एक ही टोकन एक मिनट के भीतर दो नेटवर्क से इस्तेमाल हुआ। फिर उनके लैपटॉप पर एक प्रोसेस ने मेमोरी से क्रेडेंशियल पढ़े।
  - original: Against
    text: विपक्ष में
  - original: The sign-in passed MFA. A relayed phishing page would explain that.
    text: साइन-इन में MFA सफल रहा था। पर रिले करने वाले फ़िशिंग पेज से भी ऐसा हो सकता है।
  - original: Sessions revoked, account locked, laptop isolated. You can lift the lock and the isolation. She must sign in afresh, with a new password.
    text: सेशन रद्द, अकाउंट लॉक, लैपटॉप आइसोलेट। आप लॉक और आइसोलेशन हटा सकते हैं। उन्हें नए पासवर्ड से दोबारा साइन इन करना होगा।
  - original: For you
    text: आपके लिए
  - original: Rotate the reporting key? Today’s payment run uses it.
    text: रिपोर्टिंग key बदलें? आज के भुगतान इसी से होने हैं।
  - original: Awaiting approval
    text: मंज़ूरी का इंतज़ार
  - original: Efficiency
    text: दक्षता
  - original: Spend analyst hours on decisions
    text: एनालिस्ट का समय फ़ैसलों में लगाइए
  - original: Most of a shift goes on copying values between consoles. Open a row to see which work goes away.
    text: शिफ़्ट का ज़्यादातर समय एक कंसोल से दूसरे में जानकारी कॉपी करने में जाता है। कोई भी पंक्ति खोलकर देखिए कि कौन-सा काम अब नहीं करना पड़ेगा।
  - original: Work it out for your own team
    text: अपनी टीम के लिए हिसाब लगाएँ
  - original: Time to respond
    text: कार्रवाई में लगने वाला समय
  - original: The evidence is gathered before anyone opens the case, and routine containment does not wait for a free analyst.
    text: किसी के केस खोलने से पहले ही सबूत जुटा लिए जाते हैं, और हमले को काबू में करने के आम कदम किसी एनालिस्ट के खाली होने का इंतज़ार नहीं करते।
  - original: Cost of operations
    text: संचालन का खर्च
  - original: Detection, investigation and response share one platform, so there are fewer licences to renew and fewer connectors to maintain.
    text: डिटेक्शन, जाँच और कार्रवाई एक ही प्लेटफ़ॉर्म पर होती है, इसलिए कम लाइसेंस रिन्यू करने और कम कनेक्टर सँभालने पड़ते हैं।
  - original: Cases closed in a shift
    text: एक शिफ़्ट में निपटे केस
  - original: Analysts start from a written finding with its evidence. Their job is to check it.
    text: एनालिस्ट को सबूतों के साथ लिखा हुआ निष्कर्ष मिलता है। उनका काम उसे परखना है।
  - original: Estate covered by one team
    text: एक टीम की निगरानी का दायरा
  - original: A new office or cloud account feeds the same queue, so the same team can watch it.
    text: नए दफ़्तर या क्लाउड अकाउंट के अलर्ट उसी कतार में आते हैं, इसलिए वही टीम उन पर नज़र रख सकती है।
  - original: Hours preparing for audit
    text: ऑडिट की तैयारी के घंटे
  - original: Each decision is recorded with its evidence, policy and approver as it happens, so you can export what an auditor asks for.
    text: हर फ़ैसला उसी समय सबूत, नीति और मंज़ूरी देने वाले के नाम के साथ दर्ज होता है। ऑडिटर जो माँगे, आप एक्सपोर्ट कर सकते हैं।
  - original: Before
    text: पहले
  - original: With {name}
    text: "{name} के साथ"
  - original: Bring us the incident that took you longest
    text: वह इंसिडेंट लाइए जिसमें आपका सबसे ज़्यादा समय लगा
  - original: We will walk through it on the platform, signal by signal, and show where it would have stopped to ask you.
    text: हम प्लेटफ़ॉर्म पर उसका एक-एक संकेत देखेंगे, और दिखाएँगे कि प्लेटफ़ॉर्म कहाँ रुककर आपसे पूछता।
  - original: Explore {name} Platform
    text: "{name} प्लेटफ़ॉर्म देखें"
  - original: Schedule Demo
    text: डेमो का समय तय करें
  - original: Threat alerts, by email
    text: थ्रेट अलर्ट, ईमेल पर
  - original: What attackers are doing now, and what to look for in your logs. Unsubscribe whenever you like.
    text: हमलावर इन दिनों क्या कर रहे हैं और आपको अपने लॉग में क्या देखना चाहिए। ईमेल अंग्रेज़ी में आते हैं; जब चाहें, अनसब्सक्राइब करें।
