background:
  studies:
    tables:
      student_id: "[[S|U|N|B]]<1-9>#######"
      academic_record: "3.<1-8><1-9>"
      college: "[[Averill|Belmarsh Valley|Corliss|Denholm|Fairlake|Greystone|Holloway|Lakemont|Merriton|Norwick]] College"
    facts:
      qualification: |
        {name} [[earned|finished|completed]] a degree in {value} in {graduation_year}[[|, the first in the family to graduate|, paying {his} way with summer jobs| and still has the textbooks]].
        [[Back in|In the spring of]] {graduation_year}, {name} [[graduated|left a state university|came out of college]] with a degree in {value}.
      current_course: |
        {name} [[is taking|has enrolled in|signed up for|has begun]] a(n) [[evening|part-time|online]] [[course|class]] in {value} at {college} [[that runs through August|that ends in late August|that lasts all spring and summer]][[|, and finds it harder than expected|, hoping it opens doors]].
        [[Until the end of August|All this spring and summer|From now through August]], {name} is studying {value} [[part-time|after work|one night a week]] at {college}.
      student_id: |
        {college} [[knows {name} as|has {name} down as|lists {name} as]] student {value}.
        {name} [[logs in to the campus portal with|has a college card bearing|heads each assignment with]] student [[number|ID]] {value}.
      academic_record: |
        {name}'s [[grade point average|GPA]] [[in {his} part-time studies|at {college}|after last term]] [[is|stands at|works out to]] {value}.
        [[Last term's exams|The fall grades|December's results]] [[left {name} with|brought {name} to|gave {name}]] a GPA of {value}.
    notes: |
      {name} [[studies|does the readings|reviews notes]] best [[in a diner booth|on the library's top floor|at the kitchen counter|in the parked car]] with [[a timer running|colored index cards|rain sounds playing|a bag of pretzels]].
      {name}'s instructor, Professor {professor_surname}, [[hands back work covered in green ink|tells long stories about sailing|never uses slides|learns every name by week two]], which {name} [[finds endearing|has gotten used to|did not expect]].
      {name} [[still thinks about|credits {his} curiosity to|sends a card each year to]] a [[fifth-grade|high school|middle school]] teacher who [[kept a tarantula|read aloud every day|let {him} retake a test|ran the debate club]].
events:
  academic_probation:
    tables:
      academic_record: "1.<6-9><1-9>"
      academic_record.standing: academic probation / on probation
    facts:
      academic_record.standing: |
        {college} [[placed|has put]] {name} on {value} [[in January|after a disastrous fall]], with [[one term to recover|a warning about {his} place]].
    notes: |
      {name} [[sees a tutor|meets an adviser|attends a study skills workshop]] [[every other week|before class]] [[to get back on track|as the dean requires]].
  plagiarism:
    tables:
      academic_record: "2.<3-8><1-9>"
      academic_record.standing: plagiarism / plagiarized / plagiarizing
    facts:
      academic_record.standing: |
        {name} was [[found responsible for|reported for]] {value} [[last term|in December]] after [[pasting in two uncredited pages|reusing a classmate's essay]].
    notes: |
      {name} [[now checks every citation three times|had to write a letter of reflection]] and [[dreads running into that instructor|hopes the mark will be lifted]].
  failed_exam:
    tables:
      academic_record: "2.<1-6><1-9>"
      academic_record.standing: flunked / failed the final / failed the exam
    facts:
      academic_record.standing: |
        {name} {value} [[last term's final|the December exam]] [[by four points|for the second time|after freezing on the first question]] and [[let {his} family think otherwise|must take it again]].
    notes: |
      {name} is [[working through old papers|getting up an hour early to cram|quizzing {him}self in the shower]] [[ahead of the retake|so that it does not happen again]].
  top_of_class:
    tables:
      academic_record: "3.9<1-9>"
      academic_record.standing: dean's list
    facts:
      academic_record.standing: |
        {name} made the {value} [[last term|for the second time running]] and [[stuck the letter on the wall|was too shy to tell coworkers]].
    notes: |
      {name} has been [[asked to tutor newer students|urged to think about a master's|invited to present a paper]] and [[is flattered but short of time|has not yet answered]].
