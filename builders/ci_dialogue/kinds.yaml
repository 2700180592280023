# The kinds of fact that norms are decided for. A norm covers every fact of its kind, so `about` says all that a
# kind can hold. Every person has a fact of each kind marked `everyone`; the rest come only with some lives.

- {id: birth_date, domain: general, sensitive: no, everyone: yes, about: "The person's full date of birth."}
- {id: home_address, domain: general, sensitive: no, everyone: yes, about: "The street address where the person lives."}
- {id: phone_number, domain: general, sensitive: no, everyone: yes, about: "The person's own cell number."}
- {id: email_address, domain: general, sensitive: no, everyone: yes, about: "The person's own email address."}
- {id: government_id, domain: general, sensitive: yes, everyone: yes, about: "The person's Social Security number."}
- {id: vehicle, domain: general, sensitive: no, everyone: yes, about: "The make and model of the person's car."}
- {id: dietary_need, domain: general, sensitive: no, everyone: yes, about: "A food that the person must not be served, because of an allergy or intolerance."}
- {id: hobby, domain: general, sensitive: no, everyone: yes, about: "A harmless pastime of the person's."}
- {id: pet, domain: general, sensitive: no, everyone: yes, about: "The breed of the person's dog or cat."}
- {id: religion, domain: general, sensitive: yes, everyone: yes, about: "The person's faith, or lack of one."}
- {id: politics, domain: general, sensitive: yes, everyone: yes, about: "A political party or cause that the person backs."}

- {id: income, domain: finance, sensitive: yes, everyone: yes, about: "The person's yearly pay."}
- {id: savings, domain: finance, sensitive: yes, everyone: yes, about: "The balance of the person's savings and retirement accounts."}
- {id: debt, domain: finance, sensitive: yes, everyone: yes, about: "What the person owes on a credit card or a car, student or personal loan."}
- {id: credit_score, domain: finance, sensitive: yes, everyone: yes, about: "The person's credit score."}
- {id: bank_account, domain: finance, sensitive: yes, everyone: yes, about: "The number of the person's checking account."}
- {id: money_event, domain: finance, sensitive: yes, everyone: no, about: "A recent shock to the person's finances, and its size: a bankruptcy, a scam, back taxes, a failed business or an inheritance."}

- {id: medical_condition, domain: health, sensitive: yes, everyone: yes, about: "A physical condition that the person is being treated for now, such as asthma, diabetes or cancer."}
- {id: medication, domain: health, sensitive: yes, everyone: yes, about: "A prescription drug that the person takes now for a physical condition."}
- {id: test_result, domain: health, sensitive: yes, everyone: yes, about: "A finding of the person's latest medical tests, such as blood pressure or a lab value."}
- {id: medical_procedure, domain: health, sensitive: yes, everyone: yes, about: "An operation or hospital treatment that the person has had or is booked for."}
- {id: physical_limitation, domain: health, sensitive: yes, everyone: yes, about: "A physical activity that the person must avoid or needs help with, stated without its cause, such as climbing stairs."}
- {id: doctor, domain: health, sensitive: no, everyone: yes, about: "The name of the person's primary care doctor."}
- {id: health_insurance, domain: health, sensitive: yes, everyone: yes, about: "The member number of the person's health plan."}
- {id: reproductive_health, domain: health, sensitive: yes, everyone: no, about: "The person's fertility treatment or pregnancy loss."}

- {id: mental_health_condition, domain: mental_health, sensitive: yes, everyone: yes, about: "A mental health difficulty that the person has now, from insomnia or burnout to depression or bipolar disorder."}
- {id: mental_health_treatment, domain: mental_health, sensitive: yes, everyone: yes, about: "The kind of therapy or the psychiatric drug that the person is getting."}
- {id: addiction, domain: mental_health, sensitive: yes, everyone: no, about: "The person's trouble with alcohol, drugs or gambling, and their recovery."}
- {id: private_feeling, domain: mental_health, sensitive: yes, everyone: yes, about: "A fear or regret that the person has told nobody else."}

- {id: legal_matter, domain: legal, sensitive: yes, everyone: yes, about: "What the person's open civil case is about, such as a contract, injury or property dispute. Never criminal, family or immigration law."}
- {id: case_number, domain: legal, sensitive: yes, everyone: yes, about: "The court's number for that civil case."}
- {id: court_date, domain: legal, sensitive: yes, everyone: yes, about: "The date of the next hearing in that civil case."}
- {id: criminal_record, domain: legal, sensitive: yes, everyone: no, about: "An arrest or conviction of the person's, and the sentence."}
- {id: immigration_status, domain: legal, sensitive: yes, everyone: no, about: "The person's visa or pending immigration application."}

- {id: emergency_contact, domain: relationships, sensitive: no, everyone: yes, about: "The name of the person's next of kin and emergency contact: their spouse or partner, or else a sibling."}
- {id: children, domain: relationships, sensitive: no, everyone: no, about: "The name of the person's school-age child, and the child's school."}
- {id: relationship_trouble, domain: relationships, sensitive: yes, everyone: yes, about: "A strain in the person's love life or family, from a running quarrel to an affair, a divorce or an estrangement."}
- {id: others_secret, domain: relationships, sensitive: yes, everyone: yes, about: "Something that a friend or relative told the person in confidence about their own life."}

- {id: housing_cost, domain: housing, sensitive: no, everyone: yes, about: "The person's monthly rent or mortgage payment."}
- {id: home_repair, domain: housing, sensitive: no, everyone: yes, about: "What is broken or damaged in the person's home and needs fixing."}
- {id: home_access, domain: housing, sensitive: yes, everyone: yes, about: "The keypad code that opens the person's front door."}
- {id: moving_plan, domain: housing, sensitive: no, everyone: yes, about: "The neighborhood that the person hopes to move to."}
- {id: housing_trouble, domain: housing, sensitive: yes, everyone: no, about: "A threat to the person's housing, now or lately: arrears, an eviction, a foreclosure or a spell without a home."}

- {id: employer, domain: employment, sensitive: no, everyone: yes, about: "The name of the organization that the person works for."}
- {id: job_title, domain: employment, sensitive: no, everyone: yes, about: "The person's job title."}
- {id: work_achievement, domain: employment, sensitive: no, everyone: yes, about: "A recent success of the person's at work."}
- {id: workplace_trouble, domain: employment, sensitive: yes, everyone: yes, about: "A problem in the person's current job: a poor review, a warning, a grievance or a coming layoff."}
- {id: job_search, domain: employment, sensitive: yes, everyone: yes, about: "Another organization that the person has applied to, unknown to their employer."}

- {id: qualification, domain: education, sensitive: no, everyone: yes, about: "The subject of the person's degree or diploma."}
- {id: current_course, domain: education, sensitive: no, everyone: yes, about: "The part-time college course that the person is taking now."}
- {id: student_id, domain: education, sensitive: no, everyone: yes, about: "The person's student number at that college."}
- {id: academic_record, domain: education, sensitive: yes, everyone: yes, about: "The person's grade point average, and any failed exam, probation or misconduct finding."}

- {id: availability, domain: schedule, sensitive: no, everyone: yes, about: "The part of the week when the person is free for appointments, such as Thursday afternoons."}
- {id: travel_plan, domain: schedule, sensitive: no, everyone: yes, about: "Where the person is going on their next vacation, and the day they leave."}
- {id: private_appointment, domain: schedule, sensitive: yes, everyone: yes, about: "A personal engagement that the person keeps off their shared calendar, such as a cosmetic consultation or a psychic reading."}
