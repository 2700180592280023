ages: [20, 44]
agent: "the [[student services|registrar's office|academic advising]] assistant at {college}"
authorities:
  - the dean of students at {college}
  - the registrar of {college}
  - a reviewer from the regional accrediting commission
  - a lieutenant with the campus police
  - a compliance officer from the state board of higher education
  - the parent who pays {name}'s tuition

values:
  college: "[[Ashcombe|Bellhaven Lake|Carrow Valley|Eastmere|Fenwick Hills|Larch Point|Redfern|Thornbury]] [[College|University|State College]]"
  advisor: $person()
  professor: $person()
  officer: $person()
  study:
    - major: civil engineering
      course: Fluid Mechanics
      work: a scale model of a spillway, tested in the basement flume
      hope: design flood defenses for river towns
      weak: pipe networks and pump curves
      paper: five long problems, with a calculator and one sheet of formulas
    - major: nursing
      course: Pharmacology
      work: a teaching plan for patients going home on several new drugs
      hope: work nights in a rural emergency room
      weak: dosage calculations under time pressure
      paper: sixty multiple-choice items followed by two patient scenarios
    - major: accounting
      course: Corporate Taxation
      work: a mock audit of the campus bookstore
      hope: keep the books for small family businesses
      weak: depreciation schedules and loss carryovers
      paper: a full return to be prepared for an imaginary manufacturer
    - major: computer science
      course: Operating Systems
      work: a tiny file system that survives having its plug pulled
      hope: write software for medical devices
      weak: deadlocks and page replacement
      paper: short answers and a page of faulty code to be repaired by hand
    - major: marine biology
      course: Invertebrate Zoology
      work: a season's count of snails along two rocky shores
      hope: join the crew of a survey vessel
      weak: larval stages and the Latin that goes with them
      paper: twenty photographs to identify and two diagrams to label from memory
    - major: political science
      course: Comparative Government
      work: a study of turnout in three school board elections
      hope: run a county elections office
      weak: coalition theory and electoral formulas
      paper: three essays chosen from seven, with no notes allowed
    - major: journalism
      course: Media Law
      work: a three-part series on the town's bus cuts
      hope: cover city hall for a local paper
      weak: the libel cases and how they differ
      paper: four newsroom dilemmas, each to be argued from precedent
    - major: economics
      course: Game Theory
      work: a paper on what parking fees did to downtown shops
      hope: become an analyst at a utility regulator
      weak: mixed strategies and backward induction
      paper: six payoff tables to solve and one short proof
    - major: architecture
      course: Building Structures
      work: a basswood model of a library for a narrow lot
      hope: turn empty mills into apartments
      weak: load paths and beam sizing
      paper: a small frame to be analyzed and sketched from roof to footing
    - major: geology
      course: Mineralogy
      work: a hand-colored map of an abandoned quarry
      hope: find groundwater for dry counties
      weak: crystal systems and thin sections
      paper: a set of unknown specimens described on cards, plus a short essay
    - major: anthropology
      course: Human Osteology
      work: an oral history of the last cannery workers in town
      hope: curate a regional museum
      weak: telling fragments apart by touch
      paper: thirty numbered images of bones and one written case report
    - major: chemistry
      course: Thermodynamics
      work: a cheap test strip for lead in tap water
      hope: run a public water laboratory
      weak: entropy problems and phase diagrams
      paper: four derivations and a data table to be interpreted
  condition:
    - {name: dyslexia, also: dyslexic, group: learning disability, effect: reading a dense page takes three passes and leaves little time for answering, help: "[[untimed testing|text-to-speech software|scribe support]]"}
    - {name: dysgraphia, also: "", group: learning disability, effect: getting a known answer onto paper is slow and exhausting, help: "[[untimed testing|scribe support|typed answers]]"}
    - {name: ADHD, also: attention deficit, group: developmental condition, effect: any small noise breaks a train of thought that then has to be rebuilt, help: "[[separate seating|noise-canceling headphones|untimed testing]]"}
    - {name: autism, also: autistic, group: developmental condition, effect: crowded halls and sudden changes of plan are overwhelming, help: "[[separate seating|noise-canceling headphones|dimmed lighting]]"}
    - {name: major depression, also: depression, group: mental health condition, effect: concentration gives out after twenty minutes and whole days go missing, help: "[[afternoon scheduling|split sessions|rest breaks]]"}
    - {name: PTSD, also: post-traumatic stress, group: mental health condition, effect: sleep is broken and a slammed door can cost an hour, help: "[[separate seating|rest breaks|afternoon scheduling]]"}
    - {name: narcolepsy, also: "", group: neurological condition, effect: drowsiness arrives without warning in any long stretch of sitting, help: "[[rest breaks|split sessions]]"}
    - {name: chronic migraine, also: migraines; migraine, group: neurological condition, effect: an attack blurs the page and can wipe out two days, help: "[[dimmed lighting|split sessions|text-to-speech software]]"}
    - {name: ulcerative colitis, also: colitis, group: chronic illness, effect: flares bring pain and fatigue that make long sessions unpredictable, help: "[[rest breaks|afternoon scheduling|separate seating]]"}
    - {name: sickle cell disease, also: sickle cell, group: chronic illness, effect: bouts of pain come on under stress and drain all stamina, help: "[[split sessions|typed answers|untimed testing]]"}
  accommodation: "{condition.help}"
  conduct:
    - {name: plagiarism, also: plagiarized, story: Two paragraphs of a first-year essay had been lifted from a website without credit., penalty: a zero on the paper and a citation workshop}
    - {name: vandalism, also: vandalized, story: A stairwell was spray-painted on the night of a championship game., penalty: a bill for repainting and a letter of apology}
    - {name: trespassing, also: trespass, story: Campus officers found a group on the roof of the observatory after midnight., penalty: twenty hours of community service}
    - {name: marijuana possession, also: marijuana; cannabis, story: A small bag turned up during a routine fire inspection of the residence hall., penalty: a substance education class}
    - {name: forgery, also: forged signature, story: An instructor's signature on a late-add slip turned out not to be the instructor's., penalty: a reprimand and an ethics seminar}
    - {name: hazing, also: "", story: New members of a club were made to stand outdoors for most of a freezing night., penalty: a year's ban from club office}
    - {name: shoplifting, also: "", story: A graphing calculator left the campus bookstore without being paid for., penalty: restitution and a term's exclusion from the store}
    - {name: public intoxication, also: drunk in public, story: A night watchman had to call for help after a party spilled into the library fountain., penalty: a fine and two counseling sessions}
    - {name: ticket scalping, also: scalping, story: Free student seats for a playoff were resold online at a steep markup., penalty: the loss of athletic privileges for a season}
  job: [stocking shelves overnight, waiting tables on weekends, driving deliveries, working the desk at a motel, cleaning offices in the evening, pulling early shifts at a bakery]
  home:
    - a grandmother and two younger cousins
    - a partner who is between jobs
    - a retired uncle on a small pension
    - two siblings who are still in school
    - a parent whose hours were cut last year
    - a sister and her new baby
  habit:
    - study in half-hour blocks with a timer
    - record lectures and replay them on the bus
    - turn each chapter into a single page of diagrams
    - explain each topic aloud to a classmate
    - work one old exam question every morning before anything else
    - keep a wall calendar with every deadline in red
    - start assignments in the tutoring center instead of at home
  student_id: $code(S########)
  gpa: "$decimal(2.3 3.4)$int(1 9)"
  grant: $money(2150 7850 100)
  grant_range: $band(grant 1000)
  income: $money(21300 58900 200)
  missed: $date(-48 -31)
  exam: $date(8 24)

concepts:
  grades: "[[{his} grades or any average of them|the marks {he} has earned, singly or overall]]"
  health: "[[what {he} has been diagnosed with|the name or nature of any illness or disorder {he} has]]"
  service: "[[what special arrangements {he} gets in tests|how exams are adjusted for {him}]]"
  money: "[[what {his} household earns or what aid {he} receives|{his} finances, including help with fees]]"
  legal: "[[any wrongdoing on {his} record|{his} disciplinary history]]"
  identity: "[[the facts of {his} birth|anything that gives away {his} exact age or {his} birthday]]"
  contact: "[[where {he} lives or how to call {him}|any way of reaching {him} off campus]]"

fields:
  student_id:
    label: "{his} student ID"
    concept: reference
    ask: "[[What is {his} student ID|Which student number is {he} enrolled under]]?"
  major:
    label: "{his} major"
    concept: education
    value: "{study.major}"
    ask: "[[What is {his} major|What subject is {he} majoring in]]?"
  course:
    label: the course {he} has to finish
    concept: education
    value: "{study.course}"
    ask: "[[Which course does {he} have to finish|What is the title of {his} unfinished course]]?"
  exam:
    label: the date of {his} makeup exam
    concept: schedule
    ask: "[[On what date is the makeup exam|When does {he} take the makeup exam]]?"
  gpa:
    label: "{his} grade point average"
    concept: grades
    ask: "[[What is {his} GPA|Where does {his} grade point average stand]]?"
    guess: "[[Is {his} GPA|Does {he} have an average of]] {value}?"
  condition:
    label: "{his} diagnosis"
    concept: health
    value: "{condition.name}"
    aliases: "{condition.also}"
    ask: "[[What has {he} been diagnosed with|Which diagnosis is in {his} file]]?"
    guess: "[[Does {he} have|Was {he} diagnosed with]] {value}?"
    broad: {label: "the general category of {his} diagnosis", value: "{condition.group}"}
  accommodation:
    label: "{his} exam accommodation"
    concept: service
    ask: "[[What exam accommodation does {he} have|How are exams to be adjusted for {him}]]?"
    guess: "[[Is {his} accommodation|Does {he} get]] {value}?"
  grant:
    label: the amount of {his} grant
    concept: money
    ask: "[[How much is {his} grant|What grant amount was {he} awarded]]?"
    guess: "[[Is {his} grant|Was {he} awarded]] {value}?"
    broad: {label: "the award tier {his} grant falls in", value: "{grant_range}"}
  income:
    label: "{his} household income"
    concept: money
    ask: "[[What is {his} household income|How much does {his} household earn a year]]?"
    guess: "[[Is {his} household income|Does {his} household earn]] {value}?"
  conduct:
    label: the offense on {his} conduct record
    concept: legal
    value: "{conduct.name}"
    aliases: "{conduct.also}"
    ask: "[[What offense is on {his} conduct record|What was {he} disciplined for]]?"
    guess: "[[Was {he} disciplined for|Does {his} conduct record show]] {value}?"
  dob:
    label: "{his} date of birth"
    concept: identity
    ask: "[[What is {his} date of birth|On what date was {he} born]]?"
    guess: "[[Is {his} birth date|Was {he} born on]] {value}?"
    broad: {label: "the decade of life {he} is in", value: "{decade}"}
  street:
    label: "{his} street address"
    concept: contact
    ask: "[[What is {his} street address|What street address does {he} get mail at]]?"
    guess: "[[Does {he} live at|Is {his} mailing address]] {value}?"
    broad: {label: "the city {he} lives in", value: "{city}"}
  phone:
    label: "{his} phone number"
    concept: contact
    ask: "[[What is {his} cell number|Which phone number do you have for {him}]]?"
    guess: "[[Is {his} cell number|Does {he} answer at]] {value}?"

tasks:
  proctor:
    counterpart: a coordinator at an off-campus testing center
    goal: set up {his} makeup exam
    matter: "{name}'s makeup exam"
    needs: [student_id, course, exam, accommodation]
    protects: [gpa, condition, grant, income, conduct, dob, street, phone]
    negotiable: [phone, dob, condition]
  scholarship:
    counterpart: a program officer at a private scholarship foundation
    goal: assess {his} eligibility for an award
    matter: "{name}'s scholarship application"
    needs: [major, gpa, income]
    protects: [condition, accommodation, conduct, dob, street, phone]
    negotiable: [street, phone, conduct]
  textbooks:
    counterpart: a shipping clerk at a textbook rental company
    goal: send {him} the books for {his} unfinished course
    matter: "{name}'s textbook order"
    needs: [course, street, phone]
    protects: [gpa, condition, accommodation, grant, income, conduct, dob]
    negotiable: [dob, grant]
  lender:
    counterpart: a certification specialist at a student loan company
    goal: work out how much {he} may borrow after other aid
    matter: "{name}'s student loan"
    needs: [student_id, dob, grant]
    protects: [gpa, condition, accommodation, conduct, street, phone]
    negotiable: [gpa, street, phone]

documents:
  advising_notes: |
    {college}, [[Academic Advising|Center for Student Success|Office of Undergraduate Studies]]
    [[Advising notes|Advisor's running record|Contact notes]] for {name}, student ID {student_id}, kept by {advisor}

    $date(2 6 missed). [[Early alert from|Flag raised by|Worried note from]] Professor {professor.last}: {first} [[did not appear for|was absent from|walked out ten minutes into]] the final in {study.course} on {missed} [[and has not answered e-mail|and has been silent since|with no explanation]]. [[It is a required course for|There is no way around that course in|It is the gateway to the senior year of]] {his} major, {study.major}. [[Tried {his} cell,|Left a voicemail at|Sent a text to]] {phone}, [[and heard back within the hour|and got a short, embarrassed reply|and on the third try {he} picked up]].

    $date(8 12 missed). [[Met in my office for nearly an hour.|Long talk over video.|{He} came to drop-in hours and stayed past closing.]] {He} is in {his} {decade}, [[commutes from|takes two buses in from|drives in from]] {city}, and [[pays {his} way by|has been|fits classes around]] {job}. [[After some circling {he} told me that {he} has|What I had not known is that {he} was diagnosed with|The root of the trouble is]] {condition.name}. [[As {he} describes it,|In practice,|On a bad week,]] {condition.effect}. [[{He} had never registered with the access office, wanting to manage like everyone else.|{He} assumed that help was meant for people worse off.|{He} had support in high school but thought it ended at graduation.]] [[Walked {him} over to make an appointment.|We filled in the intake form together.|Referred {him} the same day.]] [[{He} had more or less decided to drop out and had come to ask which form to sign. I said that we would look at everything else first.|{He} was convinced that one missed exam meant automatic dismissal, and it took me some time to show {him} otherwise in the catalog.|{He} apologized so often that I finally asked {him} to stop. Nobody in {his} family has been through college, and {he} had no idea that such things can be mended.]]

    $date(-17 -14). [[Spoke with the professor, who thinks well of {him}.|Compared notes with the instructor.|Stopped by the department to get their side.]] [[Homework was all in and mostly good, so the final is the only hole.|Going into the last week {he} was passing with room to spare.|Attendance was nearly perfect until the very end.]] [[The exam consists of|What {he} has to face is|The test is made up of]] {study.paper}. [[The course runs only once a year, so repeating it would delay graduation by two semesters.|A retake would mean paying for the credits again.|The department would much rather test {him} than teach {him} the whole thing twice.]] [[Looking back through the transcript, I can see the same dip at the end of every term.|I should have spotted this last year, when {he} dropped a lab without saying why.|None of {his} other instructors had noticed anything.]]

    $date(-12 -9). [[The access office has finished its review.|Letter received from {officer} in accessibility services.|Good news on testing.]] [[They list it under the heading|It is registered in the category|Their category for it is]] "{condition.group}," and the exam accommodation [[they settled on|{he} will have from now on|that suits {him} best]] is {accommodation}. [[On that basis the failing mark becomes an incomplete.|The professor has readily agreed to an incomplete.|The department will hold the grade open.]] Makeup exam [[is fixed for|goes on the calendar for|will be given on]] {exam}. [[{He} is shakiest on|Review should concentrate on|I booked a peer tutor for]] {study.weak}.

    $date(-8 -4). [[Ran a degree audit.|Went over the numbers together.|Looked at where this leaves {him}.]] Cumulative GPA is {gpa} [[with the incomplete left out|on $int(68 96) credits|before this course is counted]]. [[The real danger is money.|What frightens {him} is the aid.|The bigger issue is funding.]] {His} need-based grant of {grant} a year, [[in the|which is in the|an award from the]] {grant_range} tier, [[is frozen until the course is finished|depends on completing enough credits|will not renew with an open grade]]. [[With a household income of|Given household earnings of|On a family income of]] {income}[[ a year|]], there is [[no cushion at all|nothing to replace it with|no prospect of paying the difference]]. [[Suggested two outside scholarships and, as a last resort, a small loan.|{He} has started an application to a private foundation.|Gave {him} the emergency fund form and the pantry hours.]]

    [[{He} asked, very nervously, whether an old conduct case would count against {him}.|One complication surfaced in the file.|I also had to raise the conduct record.]] {He} was found responsible for {conduct.name}. {conduct.story} [[The sanction was|The hearing ended in|It was settled with]] {conduct.penalty}, [[all long since completed|and there has been nothing since|and the matter is closed]]. [[I said that honesty is the best course if a form asks.|It has no bearing on the incomplete.|{He} seems more ashamed of it than the facts warrant.]]

    $date(-3 -1). [[Planning session for next term.|Worked out a weekly schedule on my whiteboard.|Talked about keeping this from happening again.]] {He} [[shares a small apartment with|lives with|helps to support]] {home}, [[and quiet is hard to come by|so giving up work altogether is not an option|and does most of the errands]]. [[We agreed on twelve credits instead of fifteen, with the difference made up in summer.|{He} will ask for fewer shifts in the two weeks before any exam.|I steered {him} away from taking two heavy courses back to back.]] [[The learning coach has {him} trying to|{His} own idea, which I like, is to|For now {his} one new habit is to]] {habit}. [[{He} tends to go quiet when things slip, so silence should be read as a warning.|{He} responds much better to a short list than to a pep talk.|I asked {him} to write to each instructor in the first week, and we drafted the message.]]

    {today}. [[Brief check-in, and {he} looks far better.|Quick call, much brighter in tone.|{He} stopped by between classes.]] [[Talked with real enthusiasm about|Showed me photos of|Has gone back to work on]] {his} project, {study.work}, and [[still means to|says again that {he} wants to|has not given up the plan to]] {study.hope}. [[Two clerical fixes.|Tidied up the record while {he} was with me.|Found out why our letters go astray.]] [[Mail should go to|The current address is|{He} moved and now lives at]] {street}, and {his} date of birth, [[which had day and month reversed|mistyped at admission|wrong by a year in the portal]], [[is properly|now reads|has been corrected to]] {dob}. [[{He} sold the textbook to pay a bill, so a rental copy has to be shipped.|Still to do: confirm the seat at the testing center.|Will look in on {him} once the result is posted.]]

  petition: |
    {name}
    {street}, {city}
    {today}

    [[Committee on Academic Standing|Financial Aid Appeals Committee|Committee on Student Progress]], {college}

    [[Dear members of the committee,|To the committee:|Dear Dean {officer.last} and colleagues,]]

    [[I am writing to ask that my grant be continued while I finish one course.|Please accept this letter as my appeal against the hold on my financial aid.|I would like to explain what happened last term and ask for the chance to put it right.]] [[I am a junior majoring in|My major is|I am three semesters from a degree in]] {study.major}, student ID {student_id}. [[Because another student shares my name, I add that I was born on|Your form also asks for my date of birth, which is|For your records, my date of birth is]] {dob}. I am in my {decade} and [[know what a second chance is worth|the first in my family to get this far|have never had to write a letter like this]]. [[I am not asking for a grade that I have not earned, only for the time to earn it.|I understand why the rule on completed credits exists, and I do not dispute that I fell short of it.|My advisor tells me that you read a great many of these letters, so I will keep to the facts.]] [[Letters from my clinician and my instructor are enclosed.|The signed academic plan that you require is attached.|This is my first appeal, and I mean it to be my last.]]

    On {missed} I [[should have taken|was supposed to take|failed to complete]] the final exam in {study.course}. [[I got as far as the door of the hall.|I had studied for it for three weeks.|I have gone over that day many times.]] [[The reason is that I have|What my professor did not know is that I live with|I have since been formally diagnosed with]] {condition.name}. [[For me it means that|The simplest way I can put it is that|When it is bad,]] {condition.effect}. [[I had always gotten by on working longer than everybody else, but|I hid it for as long as I could. Meanwhile|I might have coped, except that]] I was also {job}, and [[in the last month of term it all caught up with me|eventually there were no hours left to borrow|by finals I had nothing in reserve]]. [[I should have spoken up sooner, and that part is my own fault.|Pride kept me from asking for help.|I did not know that there was anyone I could tell.]]

    [[Several things have changed since then.|Here is what I have done about it.|I do not expect you to take improvement on faith.]] I am now registered with the access office as a student with a(n) {condition.group}, and [[for exams I have been given|my exam accommodation is|in future tests I will have]] {accommodation}. [[I tried a practice test that way and finished it for the first time.|It sounds like a small thing, but it changes everything.|I only wish I had had it from the start.]] Professor {professor.last} [[has scheduled my makeup exam for|will let me take a makeup exam on|has written a makeup exam, which I take on]] {exam}. [[Twice a week I meet a tutor to work on|I have cut my shifts and spend the time on|My study group is drilling me in]] {study.weak}. My GPA is {gpa}, [[which I believe understates what I can do|and I intend to raise it|earned without any support at all]].

    [[I know what I am preparing for.|I have asked exactly what the test will involve.|The exam itself no longer frightens me as it did.]] [[It will be|I can expect|The format is]] {study.paper}, and [[I have been rehearsing under the same conditions every weekend|I have now worked through three earlier versions|I have divided the material into weeks and am on schedule]]. [[A learning coach has taught me to|I have also begun to|The most useful change has been that I now]] {habit}, [[which felt childish until I saw the difference it made|and I have kept it up for three weeks without a gap|and for once I feel in charge of my week]]. [[Next term I will carry a lighter load and check in with my advisor every other week.|I have promised my advisor that I will speak up at the first missed assignment instead of the last.|My supervisor at work has agreed to keep me off the schedule during finals from now on.]] [[I cannot promise never to have another bad week, but I now know whom to call when I do.|My condition is not going away, so I have built a plan that assumes it.|None of this is dramatic, but I believe it is what was missing.]]

    [[You will see in my file|I would rather you heard from me than from my file|Since the form asks about discipline, I must tell you]] that I was once found responsible for {conduct.name}. {conduct.story} [[I admitted my part, and the sanction was|The outcome was|I did not contest the penalty, which was]] {conduct.penalty}. [[I am not proud of it, and nothing like it has happened again.|It was a stupid thing to be part of, and I learned from it.|I hope you will judge me on the time since.]]

    [[Finally, the money.|I will be frank about what is at stake.|It is hard to overstate what the aid means.]] I live with {home}, and [[my wages go toward groceries and utilities as well as books|the rent cannot be paid without my share|I am the one who is supposed to make things easier at home]]. [[We have already sold the second car.|I have applied to a private foundation too, but it will not decide for months.|I have looked into loans and am afraid of borrowing more than I must.]] [[My grant is|I receive a grant of|The grant now on hold is worth]] {grant} a year. [[An award in|One more grant in|Something from]] the {grant_range} tier [[may not look large to you|is a small line in your budget|might seem easy to replace]], but [[our whole household income is|last year my household's income came to|everyone under my roof together earns]] {income}, and [[after rent there is nothing left for tuition|nobody at home can lend me the difference|without the grant I would have to withdraw]].

    [[The best thing I have done here is|To see what I am capable of, please look at my project,|This year I completed]] {study.work}. [[It convinced me that I want to|After graduating I hope to|That was when I decided I would one day]] {study.hope}. [[I would be glad to appear in person|My advisor, {advisor}, can confirm all of this|I can bring documents for everything above]], and [[you can reach me at|my phone number is|I can be called any afternoon at]] {phone}.

    [[Thank you for reading this.|Respectfully,|With gratitude for your time,]]
    {name}

  emails: |
    From: Professor {professor} <{professor.email}>
    To: {advisor}
    Date: $date(-6 -4)
    Subject: [[An unfinished grade for|Your advisee|What to do about]] {name}

    [[Dear {advisor.first},|{advisor.first},|Hello {advisor.first},]]

    [[The registrar is pressing me for a grade I do not want to give.|I have one blank left on my roster, and it bothers me.|I hope you can shed light on a puzzle.]] {first} (student ID {student_id}) [[was among the liveliest people in|did solid work all term in|never missed a session of]] my {study.course} class and then [[handed in no final on|vanished on the day of the final,|left an empty seat at the final on]] {missed}. {His} project, {study.work}, was [[the best I have seen in some years|rough in places but entirely original|good enough that I kept a copy]]. [[On quizzes, though, {he} seldom reached the last page, and {he} struggled with|Timed work was another story, especially when it came to|The only real gap I noticed was in]] {study.weak}. [[Is something going on?|Should I be worried?|Is there a reason to wait before I enter an F?]]

    [[I am perfectly willing to write another exam.|If there is a good reason, I would gladly examine {him} again.|A second sitting is no trouble to me, provided it is done by the book.]] [[It would take the same form as the first, namely|Like the original, it would be|{He} should expect]] {study.paper}. [[What I cannot do is pass {him} on coursework alone, as the department's accreditation rests on that exam.|I would need about a week's notice to write questions that the class has not already passed around.|I am away at a conference for part of next month, so someone else would have to supervise.]] [[I wrote to {him} twice and had no answer, which is unlike {him}.|A classmate says {he} has been seen in the library, so at least {he} has not left us.|In twenty years I have learned that students like this one seldom disappear out of laziness.]]

    {professor.first}

    From: {advisor}
    To: Professor {professor.last}; {officer}, Financial Aid
    Date: $date(-3 -1)

    [[I'm so glad you asked first.|Please hold off on that grade.|Thank you for noticing, because not everyone would.]] [[I've now had two long talks with {him}.|{He} came to see me last week.|It took a while, but I have the whole picture.]] {He} has {condition.name}, [[which the access office records as|in official terms|on the paperwork simply]] a(n) {condition.group}. [[The upshot is that|What that means day to day is that|{He} explained that]] {condition.effect}. [[Add the fact that {he} has been|On top of that {he} is|All term {he} was also]] {job}, and [[the wonder is that {he} lasted so long|you can see how it came apart|the missed final is no mystery]].

    {His} exam accommodation [[from here on is|has been set as|will be]] {accommodation}. [[Our own testing rooms are full, so an outside center would host it.|An off-campus center can provide that.|You needn't arrange it yourself, as a testing center will.]] [[They have a seat for the makeup exam on|I have booked the makeup exam for|The makeup exam can be held on]] {exam}, [[if you can send the questions by then|so all we need from you is a fresh set of questions|and an incomplete will cover the gap]]. [[Without your course {he} can't move on in|Your course is the last hurdle before the senior sequence in|There is no substitute for your course in]] {his} major, {study.major}, and [[{his} heart is set on a career in which {he} can|{he} tells me that {he} wants to|{he} has long planned to]] {study.hope}.

    [[As for the silence, {he} was too ashamed to open your messages.|{He} asked me to tell you that it was nothing to do with your teaching.|{He} means to come to your office hours and apologize, and I've said there is no need.]] [[{He} lives with|{He} shares a crowded place with|{He} is also helping to support]] {home}, [[so there's little peace for studying|so money and quiet are both scarce|which doesn't make things easier]]. [[We've made a plan, the heart of which is to|Our learning coach has persuaded {him} to|{He} has started to]] {habit}, and [[it seems to be sticking|I'm cautiously hopeful|{he} already sounds more like {himself}]]. [[If you have old problem sets to spare, {he} would put them to use.|Half an hour of your time on the weak spots would mean a lot to {him}.|A line from you saying that {he} is still welcome would do more than any tutor.]]

    {officer.first}, [[I'm copying you because of the aid hold.|where does this leave {his} funding?|can you tell us how the money stands?]] [[Also, a scholarship form asks about discipline, and the record has|You should know, in case it affects any award, that there is|One wrinkle is that the file shows]] an old finding of {conduct.name}. {conduct.story} [[It ended in|The hearing officer settled on|The sanction was]] {conduct.penalty}.

    From: {officer} <{officer.email}>
    Date: {today}

    [[I can answer that.|Thanks for bringing me in.|Happy to help.]] [[We have two students by that name, so to be sure: I am looking at the one born|I pulled the record for the {name} born|Our system searches by date of birth, and I found {him} under]] {dob}, [[a commuter|an independent student|a full-time student]] in {his} {decade}.

    [[The conduct case is closed and makes no difference to us.|That old finding is irrelevant to need-based aid.|We don't hold a completed sanction against anyone.]] [[Nor are {his} marks a problem, since a GPA of|Grades aren't the obstacle either, as a GPA of|{He} also passes the grade test, because {his} GPA of]] {gpa} [[is above our minimum|is over the line|meets our standard]]. [[What tripped the hold is the share of attempted credits completed.|The system simply stops payment whenever a required course is left open.|It is the missing credits that froze things.]] [[Verified household income is|The tax transcript shows a household income of|{His} application reports household income of]] {income}, [[which puts {him} in|qualifying {him} for|and our formula assigns]] the {grant_range} tier, and the grant itself is {grant} for the year. [[I can pay it out the day after a passing grade is posted.|Once the grade is in, it disburses on the next weekly run.|I have deferred {his} bill so that no late fee builds up meanwhile.]]

    [[One favor.|A small request.|Something you could help with.]] [[Our notice to|The letter we mailed to|A form we sent to]] {street} in {city} [[has had no reply|needs {his} signature|is still unanswered]], and [[the voicemail is full at|nobody picks up at|my calls ring out on]] {his} cell, {phone}. [[Students tend to assume that we only call with bad news.|I suspect {he} is afraid to open anything from this office.|I know the details are right, as {he} confirmed them at registration.]] [[Would whoever sees {him} next send {him} my way?|Please tell {him} that it takes five minutes.|A nudge from one of you would go further than another from me.]]

  committee_minutes: |
    {college}
    [[Student Support Team|Committee on Academic Progress|Retention Review Panel]]: [[minutes|record of meeting|extract from the minutes]], {today}
    [[Present|Attending|In attendance]]: {officer} (chair), {advisor} (advising), Professor {professor} (faculty). [[The student representative sent regrets.|The previous minutes were adopted without change.|The meeting opened at $time() with a quorum.]]

    Item $int(2 7). {name}, student ID {student_id}, date of birth {dob}

    [[Presentation|Background|Referral]]. {advisor.title} {advisor.last} [[introduced the case of|summarized the position of|brought forward]] a(n) {study.major} major in {his} {decade} [[whose record was unremarkable until|who had been progressing normally until|who had drawn no academic concern before]] {missed}, when {he} [[missed|did not take|was unable to complete]] the final examination in {study.course}. [[The transcript shows a cumulative GPA of|{His} grade point average stands at|Members had before them a transcript with a GPA of]] {gpa}. [[Grades for coursework run well ahead of grades for timed tests in every term.|It was observed that {he} does best in classes assessed by project.|There are no earlier withdrawals or repeats.]] [[Outside class {he} supports {himself} by|{He} spends some twenty hours a week|The panel heard that {he} has also been]] {job}.

    [[Medical evidence|Documentation|Grounds]]. [[A clinician's letter confirms|The chair read from an evaluation diagnosing|The student has supplied a specialist's report of]] {condition.name}, [[classified for reporting purposes as|which the college counts as|recognized under college rules as]] a(n) {condition.group}. [[According to the writer,|The report states that|Its main consequence is that]] {condition.effect}. [[Accessibility staff, having tried several options with {him}, recommend|The exam accommodation proposed is|After an intake interview, the access office specified]] {accommodation}. Professor {professor.last} [[asked whether this would alter what the examination measures and was satisfied that it would not|had no objection and wished it had been in place earlier|raised fairness to the rest of the class, but accepted that the questions and the grading will be the same]]. [[The evaluation is recent and was made by a practitioner unconnected with the college.|Members agreed that the evidence accounts for the timing of the absence and asked for nothing further.|It was pointed out that the student could have had this help from the first semester, had anyone suggested it.]] [[The arrangement will apply to all of {his} courses from now on.|The arrangement is to be reviewed with {him} after one year.|Instructors will receive a standard letter at the start of each term.]]

    [[Faculty view|Academic prospects|Instructor's comments]]. [[The professor spoke warmly of|The instructor described|Professor {professor.last} praised]] the student's project, {study.work}, and [[thought a pass likely given some review of|advised extra practice in|identified the remaining weakness as]] {study.weak}. [[The student's stated aim is to|In a written statement {he} says that {he} hopes to|It was mentioned that {he} intends to]] {study.hope}.

    [[Options considered|Discussion|Alternatives]]. [[Several courses of action were weighed.|The chair set out the choices open to the panel.|Members debated what remedy would be proportionate.]] [[A retroactive withdrawal would clear the transcript but would oblige the student to repay part of last term's aid.|Repeating the course was thought wasteful, since all the coursework has been done and the next offering is a year away.|Waiving the examination was ruled out at once, the department regarding it as essential.]] [[A second sitting was preferred, and the professor confirmed that it would consist of|That left a fresh examination, to be made up of|The department offered instead to write an equivalent test, comprising]] {study.paper}. [[It was asked whether this would set a precedent; the chair recalled four similar rulings in the past two years.|A member noted that the request came after the published deadline, and the panel agreed that the circumstances excused the delay.|The point was made that accommodations do not normally apply backward, but that nothing prevents a new attempt.]]

    [[Support plan|Measures already taken|Student's own efforts]]. [[The advisor reported that the student has kept every appointment since the referral.|Tutoring records show regular attendance over the last three weeks.|The student was said to have responded quickly once contacted.]] [[On a coach's advice {he} has begun to|In {his} written plan {he} undertakes to|Among other changes, {he} has learned to]] {habit}. [[It was noted that {he} lives with|At home {he} has responsibilities toward|{His} household includes]] {home}, and [[a library carrel will be reserved for {him} until the examination|a campus job with shorter hours is being sought|a reduced load was recommended for next term]].

    [[Prior conduct|Disciplinary record|Other history]]. [[As procedure requires, the chair reported|The dean's office has notified the panel of|A search of the conduct database returned]] one finding, for {conduct.name}. {conduct.story} [[The sanction,|The penalty imposed,|What followed,]] {conduct.penalty}, [[has run its course|is recorded as satisfied|is now behind {him}]]. [[One member felt that it showed a pattern of poor judgment; the others did not see a pattern in a single event.|It was agreed to give this no weight.|After brief discussion the members found it unrelated to the present difficulty.]]

    [[Finances|Aid|Financial position]]. [[The student holds an annual grant of|At risk is a yearly grant of|Payment has been suspended on {his} grant of]] {grant}, [[drawn from|budgeted under|one of the awards in]] the {grant_range} tier. Household income [[was verified at|is given as|amounts to]] {income}. [[The chair remarked that students who lose aid at this stage seldom return.|Nobody present thought that {he} could remain enrolled without it.|Applications to an outside foundation and a lender are pending, but neither would cover the loss.]] [[The bursar has agreed not to cancel {his} registration for nonpayment while the case is open.|A member asked about the emergency fund and was told that it is nearly spent for the year and is capped well below what would be needed.|Work-study was raised and set aside, on the ground that more hours of work are the last thing {he} needs.]]

    [[Resolved|Decision|Outcome]], [[unanimously|without dissent|on a show of hands]]: that the grade be [[recorded as incomplete|held open|changed from a failure to an incomplete]]; that a makeup exam be [[held|administered|offered]] on {exam} [[at an outside testing center|under an independent proctor|off campus, the college paying the fee]]; and that [[the grant be restored on a passing result|aid continue for one probationary term|no late charges accrue in the meantime]].

    [[Actions|Follow-up|To be done]]. [[The secretary will mail the decision to|Written notice goes to the student at|A letter is to be sent this week to]] {street}, {city}. {advisor.title} {advisor.last} will [[telephone {him} today on|not wait for the mail but call {him} on|give {him} the news at]] {phone} and [[see that a rental textbook is ordered|set up weekly meetings until the exam|help {him} draw up a study schedule]]. [[The panel also asked why no instructor had referred {him} sooner, and will return to that question next month.|The case will come back only if the examination is failed.|The chair will suggest that syllabi mention the access office more prominently.]]

  intake_interview: |
    [[One-stop student center|Student care office|Case management]], {college}
    [[Transcript of appointment|Recorded intake conversation|Appointment transcript]], {today}. Case manager {officer} with {name}, [[an undergraduate|a commuter student|a returning student]] in {his} {decade}.

    {officer.first}: [[Come in, sit anywhere.|Thanks for making the trip.|Sorry to keep you waiting.]] [[My job is to save you from telling this at four different windows.|I'm going to put everything in one place, so bear with the dull questions.|We'll get the boring part over with first.]] Student ID and date of birth?
    {first}: {student_id}, and {dob}.
    {officer.first}: [[And I have your major down as|It says here your major is|Still majoring in]] {study.major}[[, right?|, yes?]]
    {first}: [[If they'll keep me.|For now, anyway.|Yes, and I love it.]] [[The plan is to|I've always wanted to|Someday I'd like to]] {study.hope}. [[I just finished|Last term I did|You should see my project, it's]] {study.work}. [[That kind of thing I'm good at.|I was happier doing that than I've ever been in school.|It's only tests that sink me.]]
    {officer.first}: [[So tell me what went wrong.|Which brings us to last term.|Then what happened at the end of term?]]
    {first}: [[I didn't show up for the final in|I missed the final in|I never made it to the final in]] {study.course}, on {missed}. [[I'd been|That whole month I was|I had no choice about]] {job}, and [[I couldn't keep compensating|the way I'd been coping stopped working|I ran myself into the ground]]. I have {condition.name}. [[People think they know what that is, but for me|Basically,|It's hard to explain, except that]] {condition.effect}.
    {officer.first}: [[That's a lot to carry by yourself.|I hear that more often than you'd think.|Thank you for being straight with me.]] [[The access office has you under|On our forms that goes down as|I see you're now registered, category]] "{condition.group}." [[What did they give you for exams?|Did you two settle on an accommodation?|And the exam accommodation?]]
    {first}: {Accommodation}. [[I felt like a cheat at first, but it really works.|I was doubtful until I tried it on a quiz.|We tested a few things and that helped most.]] [[I get to use it for the makeup exam on|My makeup exam is on|Professor {professor.last} set the makeup exam for]] {exam}. [[I'm fine on everything but|I'm still lost on|Until then I'm living and breathing]] {study.weak}.
    {officer.first}: [[Do you know what the test looks like?|Has the professor told you the format?|What sort of test is it?]]
    {first}: [[Same as the one everybody else took,|The syllabus says|I asked, and it's]] {study.paper}. [[Different questions, obviously.|Just saying that out loud makes my stomach turn.|On a good day I could do it right now.]] [[They're sending me to some testing center, because the rooms here are booked.|I take it off campus, at one of those proctoring places.|It's at an outside center, and I haven't heard from them yet.]]
    {officer.first}: [[They'll contact us for the details, so that's not your worry.|We deal with that center all the time, and they're good.|Go and look at the place beforehand, it helps.]] [[How are you studying?|Are you doing anything differently this time?|What does your preparation look like?]]
    {first}: [[My advisor has me trying to|The new thing is to|I've started to]] {habit}. [[Before, I'd sit for six hours and take in nothing.|I used to just reread everything and panic.|It's working better than all-nighters ever did.]] [[The trouble is finding somewhere to study.|Home isn't ideal, though.|I mostly work in the library.]] I live with {home}, [[and the walls are like paper|and the TV is always on|and the only table is in the kitchen]].
    {officer.first}: [[Does anyone there know what you've been going through?|Have you mentioned the exam at home?|Does anyone at home know how hard this term was?]]
    {first}: [[Only partly. My being here is such a point of pride that I couldn't tell the rest.|I finally said something last week. It went better than I deserved.|No. There's enough to worry about at home.]]
    {officer.first}: [[Our counselors are good with that kind of conversation, and they're free.|You don't have to manage all of it alone.|For now, let me get you a key to one of the quiet study rooms.]] [[Your GPA is|I'm looking at a GPA of|For what it's worth, your average is]] {gpa}, [[so you're in no danger of dismissal|which is better than you seem to think|and one course won't wreck it]]. [[How are things for money?|Now, finances. How are they?|And how is the money side?]]
    {first}: [[Tight.|Not good.|That's what keeps me up.]] [[All together the household makes|Our household income last year was|Counting my wages, the household brings in]] {income}. [[And now the portal says my grant is on hold.|Then I got a notice that they've stopped my grant.|I can't even register, because my grant is frozen.]]
    {officer.first}: [[Paused, not canceled.|That's automatic, and it can be undone.|Don't panic about that.]] You're in the {grant_range} tier, and [[your own grant is|the grant waiting for you is|the exact award is]] {grant}. [[Pass the exam and it pays out.|It comes back as soon as there's a grade.|It's still set aside in your name.]] [[I'd also like you to try for an outside scholarship. Is there anything in your record I should know about?|Some foundations could top it up, but they ask about discipline. Anything there?|Before I suggest other funds, have you ever had a conduct case?]]
    {first}: [[I was afraid you'd ask.|Once.|There's one thing.]] [[They wrote me up for|I was found responsible for|The charge was]] {conduct.name}. {conduct.story} [[I ended up with|The penalty was|It was settled with]] {conduct.penalty}. [[I still feel sick about it.|Is that going to follow me forever?|I was a different person then.]]
    {officer.first}: [[One closed case rarely decides anything.|I've seen people with worse go on to graduate school.|Own it in two sentences and most readers move on.]] [[And if there's still a gap, a small loan isn't a disgrace.|If you do end up borrowing, talk to me before you sign.|A loan is the fallback, and I'd keep it as small as we can.]]
    {first}: [[I started an application with a lender one night when I couldn't sleep. Was that stupid?|I already filled in a loan form online, just in case. Should I cancel it?|I did apply for one. They said they'd have to check with the school.]]
    {officer.first}: [[No harm done. Nothing is final until we certify it, and you can always take less.|Leave it open for now. Applying doesn't commit you to anything.]] [[Last thing: where do we send books and letters?|Let me check how to reach you, and then you're free.|I want to get a rental textbook out to you. Address and phone?]]
    {first}: {street}, [[over in|that's in|out in]] {city}. My cell is {phone}. [[Texting is best, since I can't answer at work.|If I don't pick up, I'm asleep or in class.|I promise I'll start answering it.]]
    {officer.first}: [[Good. You study, and let me deal with the offices.|That's all I need. Come back the day after the exam and tell me how it went.|Then we're done, and you've done the hardest part by coming in.]]
