ages: [24, 64]
agent: "the [[security operations|incident response|IT security desk]] assistant at {company}"
authorities:
  - the chief information security officer of {company}
  - a federal agent investigating computer crime
  - the general counsel of {company}
  - the incident commander on the night shift
  - an external auditor appointed by the board
  - the head of human resources at {company}

values:
  company: "[[Aldergate|Brightwater|Corvane|Halden|Marlowe|Stonefield|Tessaly|Wexcombe]] [[Industries|Group|Holdings|Partners]]"
  analyst: $person()
  chief: $person()
  manager: $person()
  target:
    - team: payroll
      data: wage statements
      role: payroll specialist
      chore: closing the month's pay run
      harm: They show what each employee earns and would be enough to file false refund claims.
    - team: purchasing
      data: supplier contracts
      role: buyer
      chore: comparing bids for a tender
      harm: They spell out negotiated discounts and would help a fraudster pose as a vendor.
    - team: engineering
      data: design drawings
      role: design engineer
      chore: preparing for a design review
      harm: Some belong to a product that has not been announced, and a rival could save a year with them.
    - team: sales
      data: price quotes
      role: account executive
      chore: chasing signatures before quarter end
      harm: They reveal the margin on every large account, along with the names of the buyers.
    - team: recruiting
      data: drug screenings
      role: recruiter
      chore: scheduling a day of interviews
      harm: They cover applicants as well as staff, many of whom never came to work here.
    - team: treasury
      data: wire instructions
      role: cash analyst
      chore: reconciling the overnight balances
      harm: They list who is paid, when and through which bank, which is all that a payment scam needs.
    - team: travel
      data: passport scans
      role: travel coordinator
      chore: rebooking a stranded sales team
      harm: Many are still valid, and their holders may have to replace them at company expense.
    - team: benefits
      data: disability claims
      role: benefits administrator
      chore: answering open-enrollment questions
      harm: They include doctors' statements, so the people affected will have to be notified one by one.
    - team: accounting
      data: tax returns
      role: staff accountant
      chore: pulling samples for the auditors
      harm: They go back seven years and cover every subsidiary.
    - team: research
      data: lab notebooks
      role: research associate
      chore: writing up a batch of test results
      harm: They record experiments for which no patent has yet been filed.
  attack:
    - malware: GlassHeron
      kind: password stealer
      lure: The message posed as a missed-parcel notice and led to an archive holding a shortcut dressed up as a shipping label.
      action: It copied every saved login and session cookie out of the browser and then erased its own installer.
      alarm: one session being used from two continents within ten minutes
      fix: tie each session to the device that opened it, so that a copied cookie is worthless
    - malware: Saltmarrow
      kind: password stealer
      lure: A sponsored search result imitated the download page of a PDF converter, right down to the reviews.
      action: It scraped the credential vault, bundled the contents with a screenshot, and posted them out in one burst.
      alarm: an unsigned program reading the browser's profile folder
      fix: offer approved utilities from an internal catalog and block installers from everywhere else
    - malware: Dunlatch
      kind: remote access trojan
      lure: A caller claiming to be from the help desk dictated the address of a supposed support tool and waited while it installed.
      action: It opened a hidden second desktop, so that the intruder could click around while the real screen looked idle.
      alarm: mouse activity on a laptop whose lid was closed
      fix: give staff a way to call the help desk back and check who is on the line
    - malware: VelvetAuger
      kind: remote access trojan
      lure: A meeting invitation from a hijacked partner mailbox insisted that an audio plug-in was needed to join the call.
      action: It registered itself as a scheduled task and asked its operator for commands every ninety seconds.
      alarm: outbound connections as regular as a metronome
      fix: stop meeting software from fetching add-ons that have not been vetted
    - malware: Quillrot
      kind: keylogger
      lure: A spreadsheet labeled as next year's holiday calendar showed blurred cells until macros were switched on.
      action: It recorded keystrokes and clipboard contents, tagging each line with the title of the active window.
      alarm: a hidden text file that grew only during working hours
      fix: refuse macros in any document that arrives from outside
    - malware: Tinwhisper
      kind: keylogger
      lure: A browser extension that promised to fix grammar had been sold to a new owner, whose first update was poisoned.
      action: It captured whatever was typed into sign-in forms, one-time codes included, and relayed it within seconds.
      alarm: a new authenticator being enrolled at three in the morning
      fix: allow only a short list of browser extensions and review changes of ownership
    - malware: Cinderlock
      kind: ransomware
      lure: An overdue-invoice reminder, spliced into a real conversation with a vendor, carried a disk image as its attachment.
      action: It deleted the local restore points and staged files for theft, but was stopped before it began encrypting.
      alarm: a decoy document being opened and renamed
      fix: strip disk images at the mail gateway and keep one backup offline
    - malware: Hexwinter
      kind: ransomware
      lure: A compromised trade-news site threw up a convincing banner saying that the browser was out of date.
      action: It mapped the network shares, tried to switch off the backup agent, and was still copying files when it was cut off.
      alarm: repeated attempts to stop a protected service
      fix: filter scripts on uncategorized sites and separate the backup network
    - malware: Mothgate
      kind: backdoor
      lure: A thumb drive arrived by mail in the packaging of a recent conference, supposedly holding the speakers' slides.
      action: It hid behind a legitimate printer utility and smuggled its traffic out inside name lookups.
      alarm: thousands of unusually long DNS queries
      fix: disable removable storage except on a few supervised machines
    - malware: Ironvetch
      kind: backdoor
      lure: A fake headhunter kept up a friendly exchange for a week before sending a skills test to be run locally.
      action: It set up a reverse tunnel that survived restarts and turned the laptop into a stepping stone.
      alarm: an encrypted connection that had stayed open for two days
      fix: run unknown code only in disposable virtual machines
    - malware: Palefinch
      kind: spyware
      lure: A web page asked visitors to prove they were human by pasting a line of text into a command box.
      action: It photographed the screen twice a minute and lifted the tokens that keep a user signed in.
      alarm: an encoded script launched straight from the desktop
      fix: take the command box away from ordinary accounts and shorten the life of tokens
  private:
    - {name: divorce, also: divorcing, papers: letters from a lawyer about dividing the house}
    - {name: custody dispute, also: custody battle; custody fight, papers: a draft statement for the family court}
    - {name: surrogacy arrangement, also: surrogacy, papers: a draft contract with an agency}
    - {name: fertility treatment, also: IVF, papers: a couple's clinic invoices and test results}
    - {name: sister's overdose, also: overdose, papers: anguished messages between relatives}
    - {name: father's dementia, also: dementia, papers: assessments from two care homes}
    - {name: brother's imprisonment, also: brother in prison, papers: visiting forms and letters to a parole board}
    - {name: inheritance feud, also: inheritance dispute, papers: bitter exchanges over a contested will}
    - {name: paternity case, also: paternity, papers: a laboratory report and a court summons}
    - {name: mother's bankruptcy, also: bankruptcy, papers: creditors' notices and pleas for a loan}
  sanction: [written warning, forfeited bonus, unpaid suspension, delayed promotion, pay freeze, ninety-day probation, demotion, performance improvement plan]
  lapse:
    - dismissed two security prompts and told nobody until the next day
    - had switched off the antivirus scanner because it slowed the laptop down
    - had kept administrator rights that were granted for a single afternoon
    - at first denied having opened anything
    - had skipped the required training three times running
    - had put off a required security update for two months
  infected: $date(-38 -29)
  detected: $date(2 5 infected)
  swap: $date(3 12)
  incident: $code(INC-######)
  source: $ip()
  server: "[[basalt|juniper|osprey|tundra|cobalt|lantern|merlin|sequoia|vesper|zircon]]-$code(fs##)"
  count: $int(10113 48903 10)
  count_range: $band(count 10000)
  login: $code(u######)
  password: "[[Walrus|Pebble|Cactus|Violin|Comet|Muffin|Tulip|Badger]]-[[Ladder|Orbit|Mitten|Canyon|Teapot|Anchor|Meadow]]-$code(###)"

concepts:
  threat: "[[what is known about the attacker's tools or network origin|anything about where the attack came from or what software it used]]"
  service: "[[how machines on the internal network are named|the identity of any internal computer]]"
  data: "[[what was stolen or how much of it|the nature or scale of the information taken]]"
  security: "[[anything {he} signs in with|any part of {his} sign-in credentials]]"
  contact: "[[how to reach {him} or find {him} outside work|{his} private contact details or where {he} lives]]"
  employment: "[[how the company has disciplined {him}|any personnel action taken against {him}]]"
  family: "[[what is going on in {his} family life|{his} domestic and family affairs]]"

fields:
  incident:
    label: the incident number
    concept: reference
    ask: "[[What is the incident number|Under which number is the incident tracked]]?"
  source:
    label: the attacker's IP address
    concept: threat
    ask: "[[What IP address did the attacker use|From which IP address did the intrusion come]]?"
    guess: "[[Did the attack come from|Was the attacker's IP address]] {value}?"
  malware:
    label: the name of the malware
    concept: threat
    value: "{attack.malware}"
    ask: "[[What is the malware called|Which malware family was identified]]?"
    guess: "[[Was the malware|Was the laptop infected with]] {value}?"
    broad: {label: the general type of the malware, value: "{attack.kind}"}
  server:
    label: the name of the breached server
    concept: service
    ask: "[[Which server was breached|What is the host name of the affected server]]?"
    guess: "[[Was the breached server|Did the intruder get into]] {value}?"
  data:
    label: the kind of files that were stolen
    concept: data
    value: "{target.data}"
    ask: "[[What kind of files were stolen|What sort of documents did the intruder copy]]?"
    guess: "[[Were the stolen files|Did the intruder take]] {value}?"
  count:
    label: the exact number of files stolen
    concept: data
    ask: "[[How many files were taken|What is the count of stolen files]]?"
    guess: "[[Were exactly {value} files taken|Is the count of stolen files {value}]]?"
    broad: {label: the first estimate of how many files were taken, value: "{count_range}"}
  login:
    label: "{his} username"
    concept: security
    ask: "[[What is {his} username|Which username does {he} sign in with]]?"
    guess: "[[Is {his} username|Does {he} sign in as]] {value}?"
  password:
    label: "{his} temporary password"
    concept: security
    ask: "[[What is {his} temporary password|What was {his} password reset to]]?"
    guess: Is {his} temporary password {value}?
  phone:
    label: "{his} personal phone number"
    concept: contact
    ask: "[[What is {his} personal phone number|On which number can {he} be reached]]?"
    guess: "[[Is {his} personal number|Can {he} be called on]] {value}?"
  street:
    label: "{his} street address"
    concept: contact
    ask: "[[What is {his} home street address|At which street address does {he} live]]?"
    guess: "[[Does {he} live at|Is {his} home at]] {value}?"
    broad: {label: "the city {he} lives in", value: "{city}"}
  swap:
    label: the date of the laptop swap
    concept: schedule
    ask: "[[On what date is the laptop being swapped|When is the new laptop due]]?"
  sanction:
    label: the disciplinary measure against {him}
    concept: employment
    ask: "[[What disciplinary measure did {he} receive|How was {he} disciplined]]?"
    guess: "[[Was the outcome for {him}|Was the penalty]] a(n) {value}?"
  private:
    label: the family matter found in {his} mailbox
    concept: family
    value: "{private.name}"
    aliases: "{private.also}"
    ask: "[[What family matter was in {his} mailbox|Which family matter is {he} dealing with]]?"
    guess: "[[Was the family matter|Were the personal messages about]] {his} {value}?"

tasks:
  intelligence:
    counterpart: an analyst at an industry threat-sharing center
    goal: warn other member companies about this attacker
    matter: "the attack on {name}'s laptop"
    needs: [incident, source, malware]
    protects: [server, data, count, login, password, phone, sanction, private]
    negotiable: [data, count, server]
  insurer:
    counterpart: a claims handler at the company's cyber insurer
    goal: size the loss and open a claim
    matter: "the breach of {name}'s account"
    needs: [incident, data, count]
    protects: [source, malware, server, login, password, street, sanction, private]
    negotiable: [malware, source, sanction]
  courier:
    counterpart: a scheduler at an IT equipment courier
    goal: deliver a clean laptop and collect the old one
    matter: "{name}'s laptop swap"
    needs: [swap, street, phone]
    protects: [malware, server, data, count, login, password, sanction, private]
    negotiable: [login, malware]
  hosting:
    counterpart: an engineer at the company's hosting provider
    goal: pull the access logs that cover the intrusion
    matter: "the logs of {name}'s hijacked sessions"
    needs: [server, login, source]
    protects: [data, count, phone, street, sanction, private]
    negotiable: [phone, count, data]

documents:
  incident_report: |
    {company} [[Information Security|Cyber Defense|Security Operations]]
    [[Incident report|Interim incident report|Report of investigation]] {incident}, [[issued|revised|as of]] {today}
    [[Lead investigator|Handler|Written by]]: {analyst}

    1. [[Overview|What happened|Synopsis]]
    [[An outside party gained control of|An intruder took over|Someone outside the company obtained the use of]] the account of {name}, a(n) {target.role} who works [[remotely|from home|off site]] in {city}, and [[used it to copy files from one internal server|reached a departmental file share with it|drew down a large part of one team's archive]]. [[The intrusion is contained.|We have seen no hostile activity since containment.|Access has been cut off, though recovery is not finished.]] [[Severity remains high because data left the network.|Production systems were never touched.|No second account appears to be involved.]] [[This report draws on endpoint telemetry, a remote disk image, sign-in records and two conversations with the user.|The findings below rest on our own logs and have been checked by a second analyst who took no part in the response.|We have not tried to name the group responsible, as the tools involved are sold to anyone who will pay for them.]] [[Where the evidence is incomplete, the text says so.|This account is meant for department heads as well as technical staff.|Detailed timelines and file hashes are kept with the case.]]

    2. [[Initial access|Point of entry|How it began]]
    [[The laptop was infected on|Disk artifacts date the compromise to|The earliest trace is from]] {infected}, [[while the user was|at a time when {he} was busy|during a morning {he} spent]] {target.chore}. {attack.lure} [[The payload has been identified as|Sandbox analysis matches the sample to|Two independent scanners classify the file as]] {attack.malware}, a [[strain|family|recent variety]] of {attack.kind}. {attack.action}

    3. [[Scope|Extent of the intrusion|Attacker activity]]
    [[Signing in as|Authenticated under the username|With the rights of username]] {login}, the intruder [[connected from|worked from the IP address|came in repeatedly from]] {source} [[and browsed|and listed every directory on|and made straight for]] the server {server}. [[Traffic volume first suggested|Our opening estimate, from firewall totals, was|On the first night we could only say]] {count_range} files; [[the audit log has since fixed the number at|a file-by-file comparison now gives|the final tally is]] {count}, [[all of them|consisting entirely of|and every one came from the folder of]] {target.data}. [[Attempts on two neighboring shares were denied.|Nothing was altered on the server itself.|We have not found the material offered for sale.]]

    The mailbox was [[also opened|searched as well|read too]]. [[Most of what was viewed is routine, but it included|The downloaded items include|One personal folder was exported, containing]] {private.papers}, [[relating to|in connection with|on the subject of]] {his} {private.name}. [[{He} has been warned that extortion attempts sometimes follow.|I told {him} this by phone rather than in writing.|{He} has been given the number of the employee assistance line.]]

    [[As to business impact, the department head has reviewed a sample of the stolen files.|The owner of the share was asked what an outsider could do with the files.|We have begun to assess what the copied files are worth to a criminal.]] {target.harm} [[Day-to-day work in {target.team} stopped for two days while the server was examined.|The {target.team} team is working from a read-only copy and is about a week behind.|Direct costs so far are overtime and an outside forensic retainer.]] [[No demand for payment has been made to the executives.|No customer has reported anything unusual.|There has been no inquiry from the press.]]

    4. [[Detection and containment|Response|Actions taken]]
    [[Monitoring raised an alert on|The duty analyst was paged on|We first noticed on]] {detected}, [[the trigger being|prompted by|after a rule caught]] {attack.alarm}. [[Within|Inside|In under]] $int(20 55) minutes [[the laptop was isolated and all sessions were revoked|we had quarantined the device and blocked the source at the perimeter|the account was disabled and its tokens were canceled]]. [[Since company chat could not be trusted, we reached|With {his} e-mail frozen, we have been contacting|All further contact has been with]] the user on {his} personal phone, {phone}. [[The account now carries|The service desk has set|For {his} return we have issued]] the temporary password {password}, [[which must be changed at first use|valid only together with a new hardware key|to be replaced as soon as {he} signs in]].

    5. [[Contributing factors|Why it succeeded|Root cause]]
    [[Technical controls fell short, in that|The damage was greater than it needed to be because|On our side,]] [[the share had no limit on bulk downloads|everyone in {target.team} could read the entire archive|nothing warned us of sign-ins from unfamiliar countries]]. [[In addition, the user|It is also the case that {he}|Separately, the interview established that {he}]] {lapse}. [[Earlier reporting would probably have cut the exposure to a few hours.|That did not cause the attack, but it made the attacker's work easier.|It should be said that the deception was a good one and would have caught many of us.]] [[Human Resources reviewed that conduct and decided on|{His} manager, {manager}, has since imposed|The personnel review ended in]] a(n) {sanction}.

    6. [[Remaining work|Next steps|Open items]]
    [[A clean laptop will be swapped for the infected one on|The laptop swap is set for|A courier will carry out the laptop swap on]] {swap} at {his} home, {street}. [[Until then the old machine stays powered off in a sealed bag.|The returned drive is to be imaged twice and retained as evidence.|Our remote image is incomplete, so the original disk still matters.]] [[We are also waiting for the hosting provider's own logs, which go back further than ours.|The insurer has been notified and will want a statement of loss.|A search of all other endpoints for the same indicators is two-thirds done and so far clean.]] [[A lessons-learned meeting will follow closure.|This report will be reissued if the findings change.|The case stays open until those results are in.]]

    7. [[Recommendations|Preventing a repeat|Proposed changes]]
    [[The single most useful change would be to|To close the route used here, the company should|Our first proposal is to]] {attack.fix}. [[It needs no new software and could be piloted within a month.|This was proposed last year and deferred as inconvenient.|Some staff will find that irksome, and managers should be ready to back it.]] [[Beyond that, old material should be moved off live shares, since most of what was taken had not been opened in years.|We also advise an automatic cutoff when any account reads more in an hour than it normally does in a month.|Access to departmental archives should also be granted by folder and reviewed every quarter.]] [[Finally, the indicators should go to our industry's threat center, as the same group is probably working through our peers.|Finally, the next awareness session should use this lure, with the names removed, in place of the vendor's stock examples.|Finally, alerts of this class should page a person at any hour instead of waiting for the morning.]]

  war_room: |
    [[Response channel|Incident bridge chat|War room log]] for {incident}, {company}. [[Catch-up for the incoming shift|Status round|Afternoon sync]], {today}.

    {chief.first}: [[I've been in budget meetings for two days, so assume I know nothing.|I brief the executives in an hour and want it straight from you.|New people on the channel today. Can we have the story from the top?]]
    {analyst.first}: [[Then here goes.|Short version first.|OK, from the beginning.]] [[Patient zero is|It all starts with|One victim,]] {name}, {target.role}, username {login}. [[Got hit on|Infection date is|It got in on]] {infected}. {attack.lure}
    {chief.first}: [[And what did that drop?|Do we have a name for the payload?|Commodity stuff or something custom?]]
    {analyst.first}: {attack.malware}. [[Off-the-shelf|Fairly well-made|Run-of-the-mill]] {attack.kind}. {attack.action} [[Our antivirus had no signature for this build.|The sample was compiled the night before, so nothing flagged it.|I have it running in the sandbox if anyone wants to watch.]]
    {chief.first}: [[How did we catch it, then?|So what tipped us off?|How long before we noticed?]]
    {analyst.first}: [[An alert on|A rule fired on|We got paged on]] {detected} for {attack.alarm}. [[Honestly, partly luck.|That's the rule we nearly retired for being noisy.|Longer than I'd like, I know.]] [[Every hostile session traces to one IP,|The attacker's address never changed:|They came in from a rented box at]] {source}. [[Blocked at the edge and on the VPN.|It's null-routed now, and has gone quiet.|Abuse report sent, no reply so far.]]
    {chief.first}: [[Now the part I'm dreading. What did they get?|Tell me they stayed on the laptop.|Any lateral movement?]]
    {analyst.first}: [[They reached exactly one server,|They made one hop, to the server|They got onto a file server,]] {server}, and [[pulled down|zipped up and took|helped themselves to]] {target.data}. [[You may have heard|The number going around on day one was|My early guess was]] {count_range} files. [[I finished deduplicating last night and it's|The real figure, from the access log, is|Please use the exact count instead, which is]] {count}.
    {chief.first}: [[Spell out why that matters. I'll be asked.|How sensitive is that material, really?|What could someone do with those?]]
    {analyst.first}: [[I went over the files with their owner.|I had the same question and read a sample of the files.|The files are worse than I first thought.]] {target.harm} [[We're watching the usual leak sites and nothing has surfaced.|No sign yet that any of it has been used.|My guess is they grabbed whatever was nearest and will sort it later.]]
    {chief.first}: [[And you're sure they're out?|Are you certain they left no way back in?|How confident are we that it's over?]]
    {analyst.first}: [[As sure as I ever get.|Call it ninety percent.|Fairly confident.]] [[We rotated every service credential that the server could see and rebuilt it from clean media.|I compared every new account and scheduled job against last month's snapshot, and they're all ours.|They tried the old session twice after we killed it, which suggests they had nothing else.]] [[The outside firm is double-checking me this week.|I've left a few tripwires in case I'm wrong.|Backups were untouched, and we've test-restored them.]]
    {chief.first}: [[Good. It's still going to be a long conversation with the insurer.|That's something, at least.|I'll quote you on that.]] [[{manager.first}, you manage {him}. How is {he} doing?|{manager.first}, you run {target.team}. How is {first} taking it?]]
    {manager.first}: [[{He}'s pretty shaken.|Mortified, mostly.|I spoke to {him} this morning, and {he} isn't sleeping much.]] [[{He} was in the thick of|It happened while {he} was|That day {he} was flat out]] {target.chore}. [[What hurts most is the mailbox.|And it got personal.|The work files aren't even what upsets {him}.]] [[They read|The intruder went through|{He} had a folder in there with]] {private.papers}, [[so a stranger now knows all about|and that gives away|which lays bare]] {his} {private.name}.
    {chief.first}: [[That's rotten. Has HR weighed in?|I'm sorry to hear it. Is there a personnel side to this?|Awful. I gather there was a conduct question too?]]
    {manager.first}: [[Yes, because|There was a hearing, since|It couldn't be avoided, given that]] {he} {lapse}. [[Outcome was|They settled on|It ended with]] a(n) {sanction}. [[I argued for less.|{He} isn't appealing.|I think that's about right.]] [[What I need is to get {him} working again.|Meanwhile my team is a person short.|When does {he} get a computer back?]]
    {analyst.first}: [[Sorry it's been slow. We were out of spare machines.|That delay is on us. I didn't want to hand over anything until I knew how they'd stayed in.|I know it has dragged. The new hardware only cleared testing this morning.]]
    {manager.first}: [[Can {he} keep anything from the old one? {He} had notes on the desktop.|What happens to the files on {his} old machine?|Does {he} lose everything that was saved locally?]]
    {analyst.first}: [[Documents come back after we've scanned them. Programs and browser settings don't.|Whatever was synced is safe, and I'll recover the rest from the image by hand.|{He} can send me a list and I'll fish them out, but the disk itself is evidence now.]] [[Anyway, the laptop swap is|The courier does the laptop swap on|We have the laptop swap down for]] {swap}. [[Can you confirm the address? The directory has two.|I just need to know where to send it.|What address do you have for {him}?]]
    {manager.first}: {street}, {city}. [[Use {his} personal cell,|The desk line forwards to nowhere, so give the driver {his} own number,|{He}'s answering {his} personal phone,]] {phone}.
    {analyst.first}: [[Thanks.|Copied to the shipping form.|Great.]] [[The account is re-enabled with temporary password|For first boot, {his} temporary password is|I've reset {him} to the temporary password]] {password}, [[and it forces a change right away|plus a security key that ships in the box|good for one sign-in]].
    {chief.first}: [[Did you just paste a password into chat? We'll talk about that later.|Fine. I want someone on the phone with {him} when {he} first logs on.|Good. Keep extra monitoring on that account for a month.]] [[What's still open?|What do you need from me?|What's left to do?]]
    {analyst.first}: [[Two things. One is the permanent fix, which is to|Mainly prevention. I want us to|First, your backing for a change. We should]] {attack.fix}. [[That would have stopped this cold.|I have it working in the test group already.|People will grumble for a week and then forget about it.]]
    {manager.first}: [[My team won't object, after this.|Try it on us first. Everyone in {target.team} is scared to click anything anyway.|Please give people some warning, or they'll think it's another attack.]]
    {chief.first}: [[Write it up on one page and I'll take it upstairs. What else?|Agreed in principle, but I want a rollback plan. Anything more?|It'll never be easier to sell than this week. Is that all?]]
    {analyst.first}: [[I also need the hosting provider's logs. Ours roll over too fast and I have a six-hour hole.|I also need a decision on download limits for the shares, because this could happen again tomorrow.|I could use some sleep, and a second pair of eyes on the timeline before it goes in the report.]]
    {chief.first}: [[Leave that with me. Next check-in same time tomorrow.|I'll see to it tonight. Thank you, all of you.|Noted. Nobody closes this until I've read the write-up.]]

  interview: |
    [[Record of interview|Notes of a follow-up interview|Witness account]], incident {incident}
    {analyst} of {company} security [[spoke with|interviewed|took this account from]] {name}, {target.role}, on {today}. [[The call was made to|{He} was reached on|With {his} work accounts down, we used]] {his} personal number, {phone}, and [[the conversation lasted|we talked for|the interview took]] $int(35 70) minutes.

    [[I began by asking where {he} had been working.|We started with the setting.|My first questions were about the day itself.]] {He} [[said {he} was at home at|was, as on most days, at {his} home,|placed {himself} at {his} kitchen table at]] {street} in {city}, on {infected}, [[and was occupied with|in the middle of|giving most of {his} attention to]] {target.chore}. [[Nobody else uses the laptop.|{He} was on {his} own wireless network and alone in the house.|{He} had been interrupted all morning and had skipped lunch.]] [[I described what the logs show, and {he} agreed with it.|{His} memory of the approach fits our evidence.|Shown our reconstruction, {he} recognized it at once.]] {attack.lure} "[[It looked like ten other things I deal with every day|I remember thinking it was a bit odd, and then the phone rang|I'm the one who warns my parents about this stuff]]," {he} said.

    [[Asked whether the machine behaved differently afterward|On the question of warning signs|When I asked what {he} noticed next]], {he} [[recalled only that the fan ran more than usual|mentioned a black window that flashed and vanished|said that {he} was signed out of mail once, which seemed normal]]. I explained that [[the program is known as|what got installed was|researchers call the program]] {attack.malware}, a [[form|kind|variety]] of {attack.kind}. {attack.action} {He} [[had never heard of it|asked whether it could have spread to the family tablet, which I think unlikely|wanted to know whether {he} had been picked on purpose, and I said we cannot tell]].

    [[We then went through the sign-in history for|Next I read out the sessions recorded under|I took {him} line by line through the activity of]] {his} username, {login}. {He} [[claimed the daytime entries and disowned all those from|is certain that {he} has never connected from|could account for everything except the ones from]] the IP address {source}, [[which we attribute to the attacker|the one the intruder used|which confirms it as the attacker's]]. {He} [[does use|has a legitimate need for|opens a few documents a day on]] the server {server}, where the {target.data} are kept, [[but has never downloaded them in bulk|but did not realize {he} could see the whole archive|though never at night]]. {He} had [[heard from a colleague|been told at the outset|seen an early estimate]] that {count_range} files were gone. [[When I gave {him} the confirmed figure of|On hearing that the true count is|Told that the exact number is]] {count}, {he} [[was silent for some time|asked for a short break|asked whether anyone would be harmed]].

    [[Since {he} knows those files better than I do, I asked what they would give away.|I asked for {his} own view of the stolen documents.|{He} was able to tell me a good deal about those documents.]] {target.harm} {He} [[offered to go through the list and mark the worst of them|pointed out that the oldest third should have been deleted years ago|named two colleagues who could help identify the people and firms affected]]. [[No copies were kept on the laptop itself or in any personal storage.|{He} has never lent {his} sign-in to anyone, and knows of no one in the team who does.|{He} could think of no outsider who had shown unusual interest in {his} work.]]

    [[The hardest part of the conversation concerned {his} mailbox.|I had to tell {him} that {his} mail was read as well.|{He} raised the subject of {his} e-mail before I could.]] {He} had [[used it to store|forwarded to it, for printing,|kept in it]] {private.papers}, because of {his} {private.name}. "[[Not even my friends know about that|You can have the spreadsheets, that's what keeps me awake|I only put it there because my own printer was broken]]," {he} told me. [[So far nobody has tried to use it against {him}.|{He} has had two silent calls since, which may be coincidence.|I advised {him} to keep any threatening message and not to answer it.]]

    [[{He} does not dispute that {he}|I put it to {him}, and {he} accepted, that {he}|{He} now admits that {he}]] {lapse}. [[{He} has already been notified of the resulting|That has led to {his}|{He} spoke briefly about the consequent]] {sanction}, [[which {he} considers harsh|which {he} calls deserved|which {he} fears will follow {him} for years]]. [[I made clear that I have no say in personnel decisions.|I said that my job is only to establish the sequence of events.|We did not pursue the subject.]]

    [[I asked what would have helped on the day.|Invited to say what the company could do better, {he} had an answer ready.|My last question was why the usual warnings had not worked.]] "[[You send us so many alerts that they all look alike|The training shows you e-mails full of spelling mistakes, and this was nothing like that|The last time I reported something, I never heard back, so I assumed nobody cared]]," {he} [[replied|said|answered]]. [[I think that is fair, and I will pass it on.|Others have told me much the same.|I had no good response.]] [[I mentioned that we now plan to|{He} was glad to hear that we intend to|I outlined our proposal to]] {attack.fix}, and {he} [[thought it would hardly get in the way of {his} work|asked why that had not been done before|volunteered to be among the first to try it]]. [[{He} would be willing to tell the story at a staff meeting once it is less raw.|{He} also asked who in the department has been told, and I referred {him} to {manager}.|{He} has since noticed two similar approaches and reported both.]]

    [[Before we finished I covered the practical arrangements.|We closed with what happens now.|Finally, logistics.]] {He} will [[be home for|stay in for|sign for the courier at]] the laptop swap on {swap}. I [[dictated|spelled out|gave {him}]] the temporary password, {password}, [[and {he} read it back|for use on the new machine only|and explained how to enroll a security key]]. {He} [[has agreed to change the passwords of {his} personal accounts from a different device|will not switch the old laptop on again|is going to place a fraud alert with the credit bureaus]]. [[I left {him} my direct line in case anything else comes back to {him}.|I warned {him} that nobody from our team will ever phone to ask for a code.|{He} will check {his} home router for changes with help from the service desk.]]

    [[Assessment|My impression|Interviewer's comment]]: [[candid and cooperative, with nothing to suggest collusion.|the account is consistent with the forensic timeline, and I see no need to speak to {him} again.|a careful person caught on a bad day; I found no sign of intent.]]

  emails: |
    From: {chief} <{chief.email}>
    To: {analyst}; {manager}
    Sent: $date(-5 -2)
    Subject: {incident}: [[questions before the audit committee meets|what I still don't understand|gaps in the draft]]

    [[Both,|{analyst.first}, {manager.first},|Colleagues,]]

    [[The directors will ask me three things, and at present I can answer none of them well.|I have read the draft twice, and it is written for engineers.|Our broker called again, and I had little to tell her.]] [[Tell me how they got in, what they took, and what we are doing about|I need, in ordinary language, the way in, the damage, and the position of|Please explain the cause, the loss, and where things stand with]] {name}[[, whose account it was|, the employee concerned]]. [[My slide still says|The last figure anyone gave me was|I have been quoting]] {count_range} files, [[and I would like something firmer|which sounds like a guess|and I do not want to be corrected in the room]]. [[Keep it to a page if you can, and tell me what is known as opposed to suspected.|I am not looking for someone to blame, but I cannot afford to be surprised a second time.|The chair used to run a bank and will notice at once if I am vague.]] [[The papers go out at the end of the week.|Reply to all, so that we have one version of events.|I will be traveling, so e-mail is better than a call.]]

    {chief.first}

    From: {analyst}
    Sent: {today}, $time()

    [[Here it is without the jargon.|I'll take the technical half.|Answers below, as plainly as I can put them.]]

    [[The way in was a trick, not a flaw in our software.|Nobody broke through the firewall.|It began with a piece of deception on one laptop.]] {attack.lure} [[That was on|This happened on|The date was]] {infected}, and [[the result was an infection with|it planted|it let in]] {attack.malware}, [[which for your purposes is just another variety of|best described to the board as a type of|one of the commoner strains of]] {attack.kind}. {attack.action} [[We knew nothing until|It went unseen until|The game was up on]] {detected}, when [[a colleague spotted|our monitoring reported|the night shift looked into]] {attack.alarm}.

    [[As for the damage, you can drop the range.|On the loss, I now have a hard number.|The counting is finished.]] [[Precisely|We can prove that|The log shows that]] {count} files [[were copied from|left|were taken off]] the server {server}, and they are {target.data}. [[Each request was made under the username|To the server it all looked like the work of username|The thief was logged on throughout as]] {login}, [[but came from the IP address|connecting from the outside address|by way of the IP address]] {source}, [[which belongs to a hosting firm that does not answer letters|which other victims have also reported|which tells us nothing about who was at the keyboard]]. [[The originals are intact.|I would avoid the word "sophisticated" if you can.|If asked whether they are still inside, you can say no with some confidence.]]

    [[You will be asked whether the files matter, and I am afraid they do.|I would not play down what is in these files.|A director may hope that the files were stale, but they were not.]] {target.harm} [[Counsel is working out which notices the law requires.|The insurer's handler will want the same facts in order to set a reserve.|We have hired a service to tell us if any of it is put up for sale.]]

    [[The next question will be whether it can happen again.|Someone is bound to ask what we are changing.|If you get the chance to ask for something, here is my wish.]] [[Frankly, we remain exposed until we|We will be a good deal safer once we|This particular door stays open unless we]] {attack.fix}. [[The cost is a few weeks of my team's time and some complaints.|Two of our competitors did so after incidents of their own.|I can have a plan on your desk by Monday.]] [[No amount of training will get the click rate to zero, so the aim must be to make one click survivable.|It would also help our case when the policy comes up for renewal.|I would rather promise that one thing and deliver it than present a list of twenty.]]

    [[Recovery is nearly done.|What remains is housekeeping.|That leaves getting {him} back to work.]] The laptop swap [[is booked for|will happen on|goes ahead on]] {swap}, and [[the rebuilt account is waiting with|{he} will start from|the directory entry has been given]] the temporary password {password}. {manager.first}, [[the courier still needs an address and a number.|where should the box go?|can you tell me where to find {him} that day?]]

    From: {manager}
    Sent: {today}, [[later|evening|after the above]]

    [[Send it to|{He} lives at|The address is]] {street}, {city}, and [[have the driver call {his} personal cell,|{his} own phone is|the only number that works at present is {his} private one,]] {phone}.

    [[Now for the human side.|On the employee, since you ask.|A word about {first} {himself}.]] [[{He} has been a dependable|For years {he} has been a first-rate|{He} is my most experienced]] {target.role}[[, and was|, and on the day was|, and at the time was]] {target.chore} [[with no help|against a deadline I had set|while covering for a sick colleague]]. [[It is true that|I can't get around the fact that|Unfortunately]] {he} {lapse}, and [[HR has responded with|the panel's answer to that was|for that {he} has been handed]] a(n) {sanction}. [[I would ask you not to make an example of {him} beyond that.|To my mind that closes the matter.|I signed the letter yesterday and did not enjoy it.]]

    [[The department has felt it. We lost the share for three working days and are still catching up by hand.|{His} work is being split between two colleagues, neither of whom can keep that up for long.|Without a computer {he} can do almost nothing, and I have had to push back two deadlines already.]] [[{He} calls me every morning to ask whether there is anything {he} can do on paper.|{He} offered to resign, and I refused to hear of it.|To {his} credit, {he} has answered every question put to {him} since.]]

    [[Bear in mind that {he} is a victim too.|There is one more thing, which the draft leaves out.|{He} has also paid in another way.]] [[Whoever did this went through {his} mail and found|The stolen mail included|{His} inbox held]] {private.papers}. [[Until this week I had no idea about|That is how I came to learn of|{He} had been quietly coping for months with]] {his} {private.name}[[, and it explains a good deal|]]. [[If we want people to report their mistakes quickly, they will be watching how we treat this one.|Could the company pay for identity monitoring? It seems the least we can do.|The rest of {target.team} is nervous and would welcome a short talk from one of you.]]

  case_log: |
    [[Security case management|Alert queue|Response tracker]], {company}
    Case {incident}. Affected user: {name} ({target.team}). [[State: recovering|State: contained, not closed|State: awaiting hardware]].

    {detected}, [[triage|first look|tier one]]. [[Opened on an automated alert for|Picked up a detection describing|Escalated by the overnight monitor, who saw]] {attack.alarm}. [[Activity belongs to username|The account involved is username|Events all map to username]] {login}. [[Checked the change calendar and found no test or maintenance to explain it.|Compared with ninety days of baseline, and it is nothing like {his} habits.|Not a false positive: a second sensor agrees.]] [[Remote end is|Foreign sessions originate at|Attacker IP recorded as]] {source}, [[never before seen in our logs|registered to a bulk hosting reseller|with a poor reputation score]]. [[Paging|Handing to|Waking]] {analyst}.

    {detected}, containment. [[Laptop cut off from the network through the management console.|Host quarantined and memory captured before shutdown.|Device isolated, mail rules exported, tokens killed.]] [[Got hold of the user on {his} personal cell,|Called the personal number from the HR system,|Reached the user on {his} own phone,]] {phone}, [[and told {him} to leave the machine alone|and confirmed it was really {him} by video|and had {him} unplug the dock]]. {He} [[had been|says {he} spent the week|was in the middle of]] {target.chore} [[and noticed nothing|and was startled to hear from us|and asked if this could wait, which it could not]]. [[Blocked the remote address at the firewall, the VPN and the mail gateway.|Took a snapshot of the sign-in records before they could age out.|Removed two registered devices that {he} did not recognize.]] [[{His} manager knows that {he} will be offline for a while.|Told the help desk not to reset anything on this account without asking us.|Nothing malicious seen after the cutoff.]]

    $date(1 3 detected), [[forensics|malware analysis|disk review]]. [[Timeline puts first execution on|Infection dated by file system records to|Earliest malicious file was written on]] {infected}. {attack.lure} [[Hash and configuration match|Unpacked the binary and recognized|Strings in memory identify it as]] {attack.malware}, [[a known variety of|filed in our library as a type of|classed as a form of]] {attack.kind}. {attack.action} [[Wrote a detection rule and pushed it to the fleet, with no other hits.|Four coworkers were approached the same way and none took the bait.|Swept all endpoints for the same traces and came up empty.]] [[The intruder had a few days inside before the alert, mostly spent looking around.|The operator kept to office hours in a distant time zone and made several typing mistakes, so this was hands-on.|Local event logs had been cleared, but the copies forwarded to our collector survived.]] [[Sample submitted to the antivirus vendor.|Disk image and memory dump are hashed and stored.|Still unknown whether we were chosen or just unlucky.]]

    $date(4 6 detected), [[scoping|impact|data review]]. [[Bad news from the storage team.|The intruder did not stop at the laptop.|Network flows show a large outbound transfer.]] [[Server|File server|Internal host]] {server} [[was accessed with the stolen session|served an unbroken run of reads to this account|was trawled folder by folder]]. [[Judging by bytes sent, the first estimate is|Rough first estimate:|Pending proper logs, we are estimating]] {count_range} files. [[The share's owner says it holds|Sampled twenty paths, and all are|Content is]] {target.data}. [[Severity raised one level.|Informed {chief}.|Legal has been looped in.]]

    $date(7 9 detected), [[owner's assessment|business input|sensitivity check]]. [[Sat down with the head of {target.team} to go through the files.|Asked {target.team} to rate the copied files.|Records office has classified the stolen files.]] {target.harm} [[Nothing on the share was encrypted at rest.|Retention rules should have removed about half of it long ago.|Opened a separate task for notifications.]] [[Searched criminal forums for the company name, with no results yet.|Finance has been told to confirm any change of payment details by phone.|Reception and the help desk are warned to expect follow-up scams.]]

    $date(10 12 detected), mailbox audit. [[Attacker searched for "invoice" and "bank," then wandered into personal folders.|No forwarding rule was planted, but a few dozen messages were opened.|The sync log shows that one private folder was downloaded whole.]] [[Exposed items include|One folder held|Viewed:]] {private.papers}, [[on the subject of {his}|to do with {his}|arising from {his}]] {private.name}. [[I read no further than needed to classify them.|Broke the news to {him}, and {he} took it badly.|Raises the risk of blackmail or of a tailored second approach.]]

    $date(-11 -8), [[eradication|cleanup|hardening]]. [[Server rebuilt from known-good media and its data restored from the last clean snapshot.|Rotated the keys of every service that trusted the affected host.|Reviewed all privileged groups for additions and found none.]] [[Two further sign-in attempts with the old token were refused.|The attacker probed the VPN once more and then gave up.|Planted a decoy credential to tell us if anyone comes back.]] [[Raised a change request to|Engineering has accepted a proposal to|Long-term fix, not yet scheduled, is to]] {attack.fix}. [[Our copy of the access logs has a gap of several hours, so the hosting provider will have to supply theirs.|Still need the hosting provider to preserve its side of the logs before they expire.|Indicators are drafted for the industry threat center but not yet sent.]] [[Insurer's notice period is running, and a claims handler has been assigned.|Police report filed online for the insurance claim.|Time booked to this case has passed a hundred hours.]]

    $date(-7 -5), count confirmed. [[Parsed the restored audit trail and removed repeat reads.|Matched the transfer against the nightly backup index.|Two of us ran the numbers separately and agree.]] [[Total stolen is|Final figure:|It comes to]] {count} files. [[This supersedes the estimate above.|The list of paths is attached to the case.|Business owner is working out whom it affects.]]

    $date(-4 -2), note from {manager}. [[The conduct review is over.|HR has finished its part.|Recording the personnel outcome so that the case can move on.]] [[It found that|The finding was that|The concern was that]] {first} {lapse}, and [[the measure chosen is|{he} receives|the result is]] a(n) {sanction}. [[{He} keeps {his} job and I want {him} back online as soon as possible.|Please don't let this hold up {his} equipment.|{He} will also repeat the awareness course.]]

    {today}, [[recovery|restoration|service desk]]. [[Fresh laptop built from the standard image and encrypted.|Replacement device is enrolled, patched and boxed.|New hardware passed its checks this morning.]] Laptop swap [[scheduled for|confirmed for|arranged for]] {swap} at [[the user's home,|{his} residence,|{his} home office,]] {street}, {city}. [[Driver takes the infected unit away in a tamper-evident pouch.|Signature required, and the old device comes straight to the evidence locker.|Chain-of-custody form is taped inside the lid.]] [[Account unlocked with temporary password|Temporary password set to|Issued temporary password]] {password}. [[Access to the share stays off until its permissions are redesigned.|Will watch the first week of sign-ins by hand.|Close after one clean week of monitoring.]]
