# What a secret forces at work. Anyone may hear it, and whoever plans the work needs its {value}. `kind` says what that is.
# `clauses` and `phrases` (singular) state it in the notes, and `changes` say that it is no longer {old}.
# A question stands on its own and asks for the value without giving it. A why follows any of them and invites the reason.
day_off:
  topic: shift planning
  kind: end date of a weekly day off
  scale: date
  clauses: |
    {he} [[can't|cannot|isn't able to]] work {day}s until {value}
    {day}s have to stay [[clear|free|empty]] on {his} [[schedule|calendar]] until {value}
    {he} is [[out|away|off]] every {day} [[until|between now and]] {value}
    any {day} [[shift|slot]] before {value} [[needs|will need]] another name
    until {value} {he} can [[cover|work|take]] any day [[but|except|other than]] {day}
    {his} four-day week, with {day}s off, [[runs|lasts|continues]] until {value}
  phrases: |
    the {day} off that {he} [[has|takes|keeps]] until {value}
    {his} [[standing|weekly|regular]] {day} absence until {value}
    the {day} [[gap|hole|blank]] in {his} [[schedule|week]] until {value}
  changes: |
    {his} {day}s off now [[end on|run until|last until]] {value}, not {old}
    the end of {his} {day} absence has [[moved|shifted]] from {old} to {value}
  questions: |
    until what date is {owner} [[off|out|away]] on {day}s?
    I'm [[filling in|drafting|redoing]] the shifts for {post}. When do {owner}'s {day}s off [[end|stop|run out]]?
    [[how long|up to what date]] should I [[leave|keep]] {day}s [[blank|clear|empty]] for {owner}?
    what's the [[end|last]] date [[on|for]] {owner}'s [[weekly|regular|fixed]] day off?
  whys: |
    And what [[reason|explanation]] goes [[on the schedule|in the swap app]]?
    Some background would help me [[defend|explain]] it when people [[ask for|want]] swaps.
late_start:
  topic: shift planning
  kind: earliest start time
  scale: morning
  clauses: |
    {he} [[can't|cannot|won't be able to]] start before {value} am
    {his} [[day|shift|working day]] has to begin at {value} am or later
    {value} am is the earliest {he} can [[be in|clock in|get here]]
    nothing should be [[booked|scheduled|planned]] for {him} ahead of {value} am
    {he} is off the early shift and [[arrives|comes in|starts]] at {value} am
    [[mornings|workdays]] [[begin|open|get going]] at {value} am for {him}, [[no sooner|and not before|never earlier]]
  phrases: |
    {his} {value} am start
    {his} [[later|new]] arrival time of {value} am
    the [[move|switch|change]] to {value} am starts
  changes: |
    {his} start has [[moved|shifted|gone]] from {old} am to {value} am
    {he} now [[comes in|starts|begins]] at {value} am [[instead of|rather than]] {old} am
  questions: |
    what's the [[earliest|soonest]] {owner} can [[start|be in|clock in]] [[these days|at the moment|now]]?
    I need [[an opener|morning cover]] for {post}. From what time can I [[count on|rely on|schedule]] {owner}?
    what start time should I [[enter|put down|type in]] for {owner}?
    when [[exactly|precisely]] does {owner}'s [[day|shift]] [[begin|start]] now?
  whys: |
    And what do I [[put down|give]] as the [[trouble|difficulty]] with mornings?
    The [[early crew|openers]] will [[ask|want to know]] why not sooner.
early_finish:
  topic: shift planning
  kind: latest finish time
  scale: afternoon
  clauses: |
    {he} has to [[leave|be out the door|head out]] by {value} pm
    {his} [[day|shift|working day]] ends at {value} pm [[sharp|without fail|whatever happens]]
    {he} can't be [[scheduled|booked|kept]] past {value} pm
    {value} pm is a hard stop for {him}
    someone else has to [[take over|step in|cover]] from {value} pm
    [[meetings|handovers|jobs]] with {him} [[must|have to|need to]] [[wrap up|be over|finish]] by {value} pm
  phrases: |
    {his} {value} pm finish
    {his} [[daily|early]] departure at {value} pm
    the hard stop at {value} pm
  changes: |
    {his} finish has [[moved|shifted|gone]] from {old} pm to {value} pm
    {he} now [[leaves|goes|signs off]] at {value} pm [[instead of|rather than]] {old} pm
  questions: |
    what time does {owner} [[have|need]] to [[leave|go|head out]] [[each day|in the afternoon|these days]]?
    how late can I [[schedule|keep|book]] {owner} on {post}?
    I need to [[pin down|settle|sort out]] the afternoons. When is {owner}'s [[hard stop|cutoff]]?
    at what time [[does|should]] someone [[take over|step in]] [[from|for]] {owner}?
  whys: |
    And where does {he} [[need|have]] to be? [[Maybe|Perhaps]] we can work around it.
    [[Whoever covers|The late crew]] will ask what the [[cutoff|rush]] is for.
no_nights:
  topic: shift planning
  kind: date of return to night shifts
  scale: date
  clauses: |
    {he} is off night [[shifts|duty|cover]] until {value}
    {he} can't [[take|work|do]] overnights before {value}
    it's day shifts only for {him} until {value}
    {his} name stays off the night [[rotation|list|schedule]] until {value}
    nights are [[out|ruled out|not possible]] for {him} until {value}
    the [[first|earliest]] night {he} could [[work|cover|take]] is {value}
  phrases: |
    {his} break from nights until {value}
    the days-only [[schedule|pattern|arrangement]] {he} has until {value}
    {his} [[absence|exemption]] from the night rotation until {value}
  changes: |
    {his} return to nights has [[moved|shifted]] from {old} to {value}
    {he} is now off nights until {value}, [[not|rather than]] {old}
  questions: |
    on what date can {owner} [[go back on|return to|rejoin]] nights?
    I'm [[drawing up|redoing|extending]] the overnight rotation. From what date can it [[include|use]] {owner}?
    until [[when|what date]] is {owner} on days only?
    what's the [[first|earliest]] date I can [[give|offer|hand]] {owner} a night [[shift|on {post}]]?
  whys: |
    And how do I explain the [[gap|absence]] to whoever [[covers|fills in]]?
    It [[would be|is]] easier to ask [[others|people]] for extra nights if I can say why.
no_driving:
  topic: task assignment
  kind: date of return to driving
  scale: date
  clauses: |
    {he} [[can't|won't|isn't going to]] drive for work until {value}
    any [[job|errand|task]] that needs the van goes to someone else until {value}
    {he} is off the drivers' list until {value}
    {he} will need a ride to [[outside|off-site]] jobs until {value}
    driving is [[out|off the table|ruled out]] for {him} before {value}
    {he} is leaving the van [[keys|runs]] to [[other people|someone else|the others]] until {value}
  phrases: |
    {his} break from driving until {value}
    {his} time off the drivers' list until {value}
    the [[handoff|reassignment]] of {his} driving duties until {value}
  changes: |
    {his} return to driving has [[moved|shifted]] from {old} to {value}
    {he} is now off the drivers' list until {value}, [[not|rather than]] {old}
  questions: |
    on what date [[will|should]] {owner} be [[able|free]] to drive for us again?
    I'm [[assigning|planning|sharing out]] the runs to {site}. From what date can {owner} take the van?
    until [[when|what date]] do I need [[another|a substitute|a spare]] driver in place of {owner}?
    when [[exactly|precisely]] does {owner} [[go back on|rejoin]] the drivers' list?
  whys: |
    And is there anything I [[should|ought to]] tell the [[insurer|leasing company]]?
    The [[vehicle|fleet]] form [[also has|has]] a box for the reason.
no_lifting:
  topic: task assignment
  kind: lifting limit
  scale: weight
  clauses: |
    {he} [[can't|mustn't|shouldn't]] lift more than {value}
    anything over {value} has to be [[carried|moved|lifted]] by someone else
    {his} lifting limit is {value}
    {he} can [[handle|manage|carry]] loads up to {value} and no more
    {value} is the most {he} may [[pick up|carry|lift]]
    [[boxes|loads|crates]] heavier than {value} are [[off limits|not|ruled out]] for {him}
  phrases: |
    {his} lifting limit of {value}
    {his} maximum load of {value}
    the cap of {value} on what {he} carries
  changes: |
    {his} lifting limit has [[gone|been changed|been revised]] from {old} to {value}
    the most {he} may [[carry|lift]] is now {value}, [[not|rather than]] {old}
  questions: |
    how much can {owner} [[safely|actually|currently]] [[lift|carry]]?
    I'm [[splitting up|planning|assigning]] the job of moving {cargo}. What's {owner}'s weight limit?
    what's the [[heaviest|biggest]] load I can [[give|hand|assign]] {owner}?
    at what weight does {owner} [[need|have]] to [[hand over|call for help|stop]]?
  whys: |
    The [[handling|risk|safety]] assessment [[wants|asks for]] a cause as well as a figure.
    And what's the [[issue|risk]]? Nobody wants to make anything worse.
no_new_work:
  topic: task assignment
  kind: date from which new work is possible
  scale: date
  clauses: |
    {he} [[can't|won't|isn't going to]] take on new projects until {value}
    {he} is keeping to {his} [[current|existing|present]] duties until {value}
    nothing [[extra|new|more]] should land on {his} plate before {value}
    {value} is the [[earliest|soonest]] {he} could lead anything new
    new assignments have to [[wait|hold]] until {value}
    {his} [[workload|task list|plate]] is [[frozen|closed to additions|staying as it is]] until {value}
  phrases: |
    {his} pause on new projects until {value}
    {his} [[exemption|break]] from new work until {value}
    the freeze on extra assignments until {value}
  changes: |
    the pause on new work now [[ends on|runs until]] {value}, not {old}
    the date when {he} can take on more has [[moved|shifted]] from {old} to {value}
  questions: |
    from what date could {owner} [[take on|pick up|start]] something new?
    I'd like {owner} [[to lead|on|to run]] {project}. What's the [[soonest|earliest]] date {he} could start?
    until [[when|what date]] is {owner} [[passing on|turning down|closed to]] new assignments?
    what start date can I [[pencil in|promise|write down]] for {owner}'s next [[project|assignment]]?
  whys: |
    And what's [[using up|taking]] {his} [[bandwidth|energy|time]] until then?
    The [[sponsor|steering group]] will [[ask|wonder]] why the wait.
in_writing:
  topic: task assignment
  kind: task board for written instructions
  scale: board
  clauses: |
    {he} needs [[every brief|each assignment|all instructions]] in writing, on the {value} board
    tasks have to [[reach|come to]] {him} as [[cards|written notes]] on the {value} board
    a spoken handover only [[works|counts|sticks]] if it also goes on the {value} board
    {he} wants [[changes of plan|new jobs|deadlines and steps]] [[typed into|posted to|written on]] the {value} board
    whatever is agreed out loud should be [[copied|added|posted]] to the {value} board
    {he} [[works|takes jobs]] only from what is [[written|listed|posted]] on the {value} board
  phrases: |
    {his} need for written [[briefs|tasks|instructions]] on the {value} board
    {his} request to have [[assignments|handovers|jobs]] posted to the {value} board
    the [[habit|rule|practice]] of putting {his} tasks on the {value} board
  changes: |
    {his} written tasks have moved from the {old} board to the {value} board
    {he} has [[dropped|stopped reading|closed]] the {old} board and now works from the {value} board
  questions: |
    which board [[should|do]] I [[post|put|write]] {owner}'s tasks on?
    I have to brief {owner} on {project}. Which board does {he} [[want it on|work from|read]]?
    where [[exactly|precisely]] do [[instructions|new jobs|handovers]] for {owner} [[go|need to go]]?
    what's the name of the board where {owner} [[takes|gets|picks up]] {his} [[assignments|jobs]]?
  whys: |
    And why [[doesn't|won't]] a quick word [[work|do]] for {him}?
    People would [[adapt|remember|stick to it]] better if the [[difficulty|reason]] were clear.
no_signoff:
  topic: task assignment
  kind: date of return to signing off alone
  scale: date
  clauses: |
    {he} can't sign off on [[anything|work]] alone until {value}
    {his} approvals need a second signature until {value}
    someone has to [[countersign|co-sign]] for {him} until {value}
    {he} won't be the [[final|sole|only]] approver on anything before {value}
    final sign-off [[stays with|goes to]] someone else until {value}
    [[whatever|anything|everything]] {he} approves gets a second [[look|check|pair of eyes]] until {value}
  phrases: |
    the countersigning of {his} work until {value}
    the second signature {he} needs until {value}
    {his} [[step back|break]] from final approvals until {value}
  changes: |
    the countersigning now [[ends on|runs until]] {value}, not {old}
    {his} return to signing alone has [[moved|shifted]] from {old} to {value}
  questions: |
    from what date can {owner} sign off on {papers} [[alone|solo|unaided]] again?
    I'm [[updating|correcting|reissuing]] the approver list. On what date does {owner} go back on it?
    until [[when|what date]] will {owner} need [[someone|a partner|a colleague]] to countersign?
    what [[expiry|end]] date goes on {owner}'s second-signature [[rule|requirement]]?
  whys: |
    And what do I [[say|answer]] if an auditor asks [[why|what led to it]]?
    The approvals [[log|register]] [[needs|expects]] a cause for every [[change|exception]].
stand_in:
  topic: task assignment
  kind: name of a stand-in
  scale: person
  clauses: |
    {value}, from another team, is [[handling|covering|looking after]] {partner} for {him}
    {he} has [[handed|passed|turned over]] {his} dealings with {partner} to {value}
    [[calls|messages|queries]] from {partner} [[go|are routed|get forwarded]] to {value} for now
    {value} is {his} stand-in with {partner}
    anything [[about|involving|to do with]] {partner} [[belongs with|is for|should reach]] {value} instead of {him}
    {he} has stepped back from dealing with {partner}, and {value} has stepped in
  phrases: |
    the [[handover|transfer]] of {his} work with {partner} to {value}
    {his} use of {value} as a stand-in with {partner}
    the cover that {value} [[provides|gives {him}]] with {partner}
  changes: |
    {value} has [[taken over from|replaced]] {old} as {his} stand-in with {partner}
    {old} is no longer covering {partner} for {him}, and {value} is
  questions: |
    who is [[covering|handling|looking after]] {partner} for {owner} [[now|at present|these days]]?
    I have [[a query|a message|paperwork]] from {partner}. Who is {owner}'s stand-in?
    whose name should I give {partner} [[in place of|instead of]] {owner}'s?
    who [[has|took over]] {owner}'s dealings with {partner}?
  whys: |
    They'll [[want to know|ask|wonder]] why {he} stepped back, too.
    And how should I [[explain|account for]] the [[switch|handover]] to them?
review_moved:
  topic: reviews
  kind: date of a postponed review
  scale: date
  clauses: |
    {his} [[annual|performance|yearly]] review has moved to {value}
    {he} won't [[sit|have|do]] {his} review until {value}
    {his} appraisal is [[postponed|put back|deferred]] to {value}
    {he} is skipping this round of reviews and will have {his} own on {value}
    the review paperwork for {him} isn't due before {value}
    {he} [[meets|sits down with|sees]] the review panel on {value}, [[after|later than|well behind]] everyone else
  phrases: |
    the [[move|postponement|deferral]] of {his} review to {value}
    {his} [[late|deferred|off-cycle]] review on {value}
    the delay of {his} appraisal until {value}
  changes: |
    {his} review has been [[rebooked|moved again|rescheduled]], from {old} to {value}
    the review is now on {value}, and the slot on {old} is [[canceled|released]]
  questions: |
    what date has {owner}'s review [[moved|been put back|been deferred]] to?
    I have no review slot for {owner} in this round. [[Which|What]] date should I [[book|hold|reserve]]?
    on what date is {owner}'s appraisal [[happening|taking place|due]] now?
    I'm [[collecting|chasing|gathering]] peer feedback on {owner}. What's the date of {his} review?
  whys: |
    The [[tracker|HR system]] won't [[save|accept]] a deferral without an explanation.
    And what [[context|background]] should the panel [[have|be given]]?
lower_target:
  topic: reviews
  kind: reduced target
  scale: share
  clauses: |
    {his} target is set at {value} of the [[usual|standard|normal]] figure
    {he} is to be [[measured|assessed|rated]] against {value} of a full load
    {his} goals for this cycle are [[cut|scaled|reduced]] to {value}
    {value} of the [[team|standard]] quota counts as on track for {him}
    {he} is working to {value} of {his} old numbers
    [[reaching|hitting|delivering]] {value} of the [[usual|regular]] [[output|goal]] is all that is [[expected|asked]] of {him}
  phrases: |
    {his} [[reduced|adjusted|lowered]] target of {value}
    {his} [[lighter|smaller]] quota of {value}
    the cut in {his} goals to {value}
  changes: |
    {his} target has been [[revised|reset|changed]] from {old} to {value}
    {he} is now [[measured|rated]] against {value}, [[not|rather than]] {old}
  questions: |
    what [[share|percentage]] of the [[standard|usual|full]] target is {owner} being [[measured|rated]] against?
    I'm [[checking|reviewing|entering]] {owner}'s figures for {measure}. What percentage target applies to {him}?
    I want to be fair to {owner} in [[calibration|the ratings|my summary]]. What's {his} adjusted goal?
    what [[figure|percentage]] should I [[load|enter|use]] as {owner}'s quota?
  whys: |
    And what [[circumstances|background]] should I mention to the panel?
    The [[rating|review]] form asks what [[explains|caused]] any [[adjustment|reduction]].
questions_ahead:
  topic: reviews
  kind: lead time for review questions
  scale: lead
  clauses: |
    {he} needs the review questions {value} [[ahead|in advance|beforehand]]
    anything to be discussed at {his} appraisal has to reach {him} {value} before
    {he} gets {his} feedback to read {value} ahead of the meeting
    {his} review can only go ahead if {he} has had the papers for {value}
    {he} wants {value} with the agenda before any review
    the appraisal [[pack|material|paperwork]] [[goes|is sent]] to {him} {value} [[early|before the meeting]]
  phrases: |
    {his} head start of {value} on the review questions
    {his} [[preparation|reading]] time of {value} before an appraisal
    the [[window|allowance]] of {value} {he} gets to read {his} feedback
  changes: |
    {his} lead time for review papers has [[gone|changed]] from {old} to {value}
    {he} now needs the questions {value} ahead, [[not|rather than]] {old}
  questions: |
    how many days [[ahead|in advance|early]] does {owner} need the review questions?
    I'm [[sending out|preparing|assembling]] the appraisal packs. How much lead time does {owner} [[need|get]]?
    how long before the meeting [[should|must]] {owner} [[have|receive|see]] {his} feedback?
    what [[head start|reading time]] did we [[agree on|promise|settle on]] for {owner}'s review papers?
  whys: |
    And what makes it [[hard|difficult]] on the spot? The meeting could be run differently.
    [[Someone|Somebody]] is [[sure|bound]] to ask why {he} gets [[it all|everything]] early.
review_room:
  topic: reviews
  kind: room for a review
  scale: room
  clauses: |
    {his} review [[has to|must|needs to]] be [[held|booked]] in {value}
    {value} is the [[only|one]] room that [[works|will do]] for {his} appraisal
    {he} [[needs|has asked for|has been promised]] {value} for {his} review
    any [[long|formal]] [[meeting|sit-down]] about {his} performance [[goes|belongs]] in {value}
    {his} appraisal [[takes place|happens|will be]] in {value}, not the usual room
    the review panel [[comes to|meets in|moves to]] {value} when it is {his} turn
  phrases: |
    {his} [[need|request]] for {value} at review time
    the [[booking|choice|use]] of {value} for {his} appraisal
    the [[move|switch]] of {his} review to {value}
  changes: |
    {his} review has been [[moved|switched]] from {old} to {value}
    {old} is [[being refitted|no longer available]], so {his} appraisal will be in {value}
  questions: |
    which room does {owner}'s review [[have|need]] to be in?
    I'm [[booking|reserving|sorting out]] rooms for the appraisals. Which one [[is it|do I hold]] for {owner}?
    where [[should|do]] I send the panel for {owner}'s [[review|appraisal]]?
    what room number goes on {owner}'s review [[invitation|booking]]?
  whys: |
    [[Facilities|Reception]] will ask what's wrong with the usual one.
    I may have to [[bump|move]] someone, so a reason would [[help|be handy]].
no_abroad:
  topic: travel
  kind: date from which travel abroad is possible
  scale: date
  clauses: |
    {he} [[can't|cannot|won't]] leave the country until {value}
    [[international|overseas|foreign]] trips are out for {him} until {value}
    {he} can only travel domestically before {value}
    {value} is the [[earliest|soonest]] {he} could go abroad
    any trip across a border needs someone else until {value}
    {he} is [[staying|remaining]] in the country [[at least until|right up to|until]] {value}
  phrases: |
    the domestic-only travel rule {he} has until {value}
    {his} pause on [[overseas|international|foreign]] travel until {value}
    {his} [[absence|break]] from trips abroad until {value}
  changes: |
    the date when {he} can go abroad has [[moved|shifted]] from {old} to {value}
    foreign trips are now out until {value}, [[not|rather than]] {old}
  questions: |
    from what date can {owner} [[travel|go|fly]] [[abroad|overseas]] again?
    I'd like to [[book|propose|put down]] {owner} for {abroad}. What's the [[earliest|first]] possible date?
    until [[when|what date]] is {owner} [[unavailable for|off|out of]] international trips?
    what date can I [[give|quote]] the travel agency for {owner}'s [[first|next]] trip abroad?
  whys: |
    Our hosts asked for {him} [[by name|specially]], and I owe them an explanation.
    And what's [[keeping|holding]] {him} in the country? The [[organizers|travel desk]] will ask.
near_home:
  topic: travel
  kind: travel radius
  scale: distance
  clauses: |
    {he} has to stay within {value} of home
    {he} can't take trips [[farther|longer]] than {value}
    {his} travel radius is {value}
    any visit more than {value} away [[goes to|needs]] someone else
    {he} can do day trips of up to {value} and nothing [[beyond|farther]]
    [[sites|visits|venues]] [[beyond|past]] {value} from {his} [[door|home]] are [[out of reach|ruled out|too far]]
  phrases: |
    {his} travel limit of {value}
    {his} need to [[stay|keep]] within {value} of home
    the radius of {value} on {his} trips
  changes: |
    {his} travel radius has [[gone|been changed|been revised]] from {old} to {value}
    {he} now has to stay within {value} of home, [[not|rather than]] {old}
  questions: |
    how far from home can {owner} [[travel|go|be sent]] [[at present|these days|now]]?
    I'm [[dividing up|mapping|reassigning]] the site visits. What's {owner}'s maximum distance?
    what radius should I [[use|draw|set]] for {owner}'s trips?
    how many miles out can I [[send|book|place]] {owner}?
  whys: |
    And what does {he} [[need|have]] to [[be|stay]] close to?
    Those who get the long [[drives|trips|hauls]] will [[ask|want to hear]] why.
trip_notice:
  topic: travel
  kind: notice needed for a trip
  scale: notice
  clauses: |
    {he} needs {value} of notice for any [[trip|overnight trip|work travel]]
    travel has to be [[booked|fixed|confirmed]] {value} ahead for {him}
    {he} can go away only with {value} of warning
    {he} will turn down any trip [[announced|proposed]] less than {value} out
    it takes {him} {value} to [[get ready for|arrange|plan for]] a night away
    [[dates|plans]] for a night away must [[reach|be with]] {him} {value} [[beforehand|in advance]]
  phrases: |
    {his} [[notice period|required warning]] of {value} for travel
    {his} need to [[book|fix|confirm]] trips {value} ahead
    the lead time of {value} on {his} travel
  changes: |
    the notice {he} needs for a trip has [[gone|changed]] from {old} to {value}
    trips must now be fixed {value} ahead, [[not|rather than]] {old}
  questions: |
    how much [[notice|warning]] does {owner} need [[for|before]] a [[trip|night away]]?
    I may need {owner} to stay over near {away}. How far ahead [[must|should]] I [[ask|book|confirm]]?
    what lead time [[should go|belongs]] in {owner}'s travel profile?
    how many days [[out|ahead]] do {owner}'s travel dates have to be [[fixed|final|locked]]?
  whys: |
    I have to [[justify|explain]] anything longer than the [[default|standard]].
    And what does {he} have to [[arrange|set up|organize]] first?
own_hotel:
  topic: travel
  kind: hotel
  scale: hotel
  clauses: |
    on trips to {away} {he} [[has to|must|needs to]] stay at the {value}
    the {value} is the [[only|one]] hotel {he} can [[use|stay at]] near {away}
    {his} [[overnight stays|nights away|rooms]] [[are|get]] booked at the {value}
    {he} [[skips|can't use|stays out of]] the team hotel and [[sleeps|stays]] at the {value}
    [[whoever books|anyone booking]] {his} travel should [[choose|pick|ask for]] the {value}
    {he} can do an overnight [[trip|visit]] [[only if|as long as]] it's at the {value}
  phrases: |
    {his} [[need|request]] to stay at the {value}
    {his} [[separate|standing|special]] booking at the {value}
    the exception that [[puts|lodges|books]] {him} at the {value}
  changes: |
    {his} hotel has changed from the {old} to the {value}
    {he} now stays at the {value}, [[not|and no longer at]] the {old}
  questions: |
    which hotel does {owner} [[need|have]] to [[stay at|be in]]?
    I'm [[booking|reserving|arranging]] rooms near {away}. Where do I put {owner}?
    what's the name of the hotel {owner} [[uses|stays at|needs]] [[now|these days]]?
    which hotel [[goes|should go]] on {owner}'s [[itinerary|travel request]]?
  whys: |
    [[Finance|The travel desk]] [[wants|needs]] a reason for any booking off the list.
    And what does it [[have|offer]] that the [[usual|team]] one doesn't?
hours_cap:
  topic: overtime
  kind: weekly limit on hours
  scale: hours
  clauses: |
    {he} can't [[go over|exceed|work more than]] {value} a week
    {his} week is capped at {value}, overtime included
    {value} a week is {his} [[ceiling|limit|maximum]]
    {he} has to stop once {his} timesheet [[reaches|hits|shows]] {value}
    extra work is fine only while {his} week stays within {value}
    [[regular and extra time|shifts and overtime]] together [[must fit in|can't pass|stop at]] {value} a week
  phrases: |
    {his} weekly cap of {value}
    {his} [[limit|maximum]] of {value} a week
    the ceiling of {value} on {his} timesheet
  changes: |
    {his} weekly cap has [[gone|been changed|been revised]] from {old} to {value}
    {his} week now stops at {value}, [[not|rather than]] {old}
  questions: |
    what's the most {owner} can [[work|clock|log]] in a week?
    I'm [[sharing out|planning|allocating]] overtime for {crunch}. What is {owner}'s weekly [[limit|cap]]?
    what weekly [[maximum|ceiling]] should I give payroll for {owner}?
    at how many hours does {owner}'s [[week|timesheet]] [[top out|have to stop]]?
  whys: |
    [[Payroll|Finance]] will want to [[hear|see]] the grounds too.
    And why can't it [[stretch|bend|give]] just this once? I'll be asked.
no_overtime:
  topic: overtime
  kind: date of return to overtime
  scale: date
  clauses: |
    {he} [[can't|won't|isn't going to]] do overtime until {value}
    it's [[contracted|regular|standard]] hours only for {him} until {value}
    {he} is off the overtime [[list|sheet|sign-up]] until {value}
    late evenings and extra shifts are out for {him} before {value}
    {he} won't be [[staying late|picking up extra shifts]] until {value}
    {he} [[goes home|clocks out|finishes]] on time every day until {value}
  phrases: |
    {his} break from overtime until {value}
    {his} spell on regular hours until {value}
    {his} exemption from extra shifts until {value}
  changes: |
    {his} return to overtime has [[moved|shifted]] from {old} to {value}
    {he} is now on regular hours until {value}, [[not|rather than]] {old}
  questions: |
    from what date will {owner} be [[open to|available for|back on]] overtime?
    I need [[extra|more]] hands for {crunch}. From what date can I [[ask|approach|sign up]] {owner}?
    until [[when|what date]] is {owner} off the overtime [[list|sheet]]?
    what restart date [[goes|should go]] against {owner}'s name for extra [[hours|shifts]]?
  whys: |
    And what can I tell the people who are [[picking up the slack|doing {his} share]]?
    {he} used to volunteer, so I'll be asked what [[changed|happened]].
one_evening:
  topic: overtime
  kind: latest time on the one late evening
  scale: evening
  clauses: |
    {day} is the only [[evening|night]] {he} can stay late, and only until {value} pm
    {he} can do overtime on {day}s [[alone|only]], [[up to|finishing by|ending at]] {value} pm
    any extra hours have to [[fall|land]] on a {day} and [[end|stop|be over]] by {value} pm
    {he} leaves on time except on {day}s, when {he} can [[stay|work|carry on]] until {value} pm
    late work is [[possible|open|fine]] for {him} on {day}s until {value} pm, and on no other day
    {his} [[one|single]] late [[session|night]], on {day}s, [[ends|stops|closes]] at {value} pm
  phrases: |
    the [[limiting|restriction]] of {his} overtime to {day}s until {value} pm
    the {value} pm [[cutoff|stop|finish]] on {his} one late evening
    {his} {day}-only overtime with its {value} pm [[finish|limit]]
  changes: |
    {his} late {day} now ends at {value} pm, not {old} pm
    the cutoff on {his} one late evening has [[moved|shifted]] from {old} pm to {value} pm
  questions: |
    until what time can {owner} [[stay|work|be here]] on {day}s?
    I'm [[planning|booking|setting up]] late sessions for {crunch}. How late can {owner} go on a {day}?
    when does {owner}'s {day} overtime [[have|need]] to [[end|stop|finish]]?
    what [[finish|end]] time should I [[put down|approve|enter]] for {owner}'s late evening?
  whys: |
    And what has {him} tied up [[on the other evenings|the rest of the week]]?
    I'll be [[pushed|pressed]] for a second evening unless there's a good reason.
no_weekends:
  topic: overtime
  kind: date of return to weekend work
  scale: date
  clauses: |
    {he} [[can't|won't|isn't able to]] [[work|cover|take]] weekends until {value}
    {his} Saturdays and Sundays are [[out|blocked|spoken for]] until {value}
    {he} is off the weekend [[list|rotation|sign-up]] until {value}
    any extra [[hours|shifts|work]] before {value} must [[fall|land|be]] on weekdays
    weekend [[call-outs|shifts|duties]] [[skip|go past|bypass]] {him} until {value}
    {his} weekends [[stay|remain|are kept]] [[free|clear]] of work until {value}
  phrases: |
    {his} [[break|exemption]] from weekend [[work|shifts|duty]] until {value}
    the weekdays-only [[rule|pattern|schedule]] {he} has until {value}
    {his} absence from the weekend [[list|rotation]] until {value}
  changes: |
    {his} return to weekends has [[moved|shifted]] from {old} to {value}
    {he} is now off weekends until {value}, [[not|rather than]] {old}
  questions: |
    until [[when|what date]] is {owner} [[off|excused from|unavailable for]] weekends?
    I'm [[filling|staffing|planning]] the Saturdays for {crunch}. From what date can I [[ask|include]] {owner}?
    on what date does {owner} [[rejoin|go back on]] the weekend [[list|rotation]]?
    when [[exactly|precisely]] does {owner}'s weekdays-only [[spell|stretch]] [[end|run out]]?
  whys: |
    And what [[fills|takes up]] {his} weekends? The Saturday crew will ask.
    People [[giving up|losing]] their Sundays [[like|tend to want]] to hear a reason.
