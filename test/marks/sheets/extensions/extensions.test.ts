import { expect, test } from "vitest";
import { read } from "../class-of-three.ts";

// The work is due on 30 March at 18:00.
test.each([
  ["Student,Date,Extension granted\nann,2026-03-31,5 days", "04-04T18:00"],
  ["Student,Date,Days\nann,2026-03-31,3", "04-02T18:00"],
  ["Student,Date,Time,Days\nann,2026-03-31,09:15,3", "04-02T18:00"],
  ["Student,Date,Time\nann,2026-04-02,5.30pm", "04-02T17:30"],
  ["Student,Days,Status\nann,3,Declined", undefined],
  ["Student,Days,Status\nann,3,Approved\nbo,,", "04-02T18:00"],
  ["Student,Days,Approved?\nann,3,FALSE", undefined],
  ["Student,Days,Eligible\nann,3,N", undefined],
  ["Student,Days,OK?\nann,3,no", undefined],
  ["Student,Days,Upheld\nann,3,yes", "04-02T18:00"],
  ["Student,Days,Coordinator decision\nann,3,Not approved", undefined],
  ["Student,Days,Extension granted\nann,3,Yes", "04-02T18:00"],
  ["Student,Days,Extension granted\nann,3,No", undefined],
  ["Student,Days,Cancelled\nann,3,yes", undefined],
  ["Student,Days,Approved by\nann,3,JS", "04-02T18:00"],
  ["Student,Days,Status\nann,5,Declined\nann,2,Approved", "04-01T18:00"],
  ["Student,Days,Reason,Outcome\nann,3,My visa was denied,Granted", "04-02T18:00"],
  ["Student,Due date,Extended by\nann,2026-03-30,3 days", "04-02T18:00"],
  ["Time,Student,Due date\n09:15,ann,2026-04-02", "04-02T18:00"],
  ["Student,Extension requested?,Days\nann,Yes,3\nbo,No,", "04-02T18:00"],
  ["Student,Days,Reason\nann,3,Flight cancelled", "04-02T18:00"],
  ["Student,Days requested,Days granted\nann,5,2", "04-01T18:00"],
  ["Student,Days,Days granted\nann,5,2", "04-01T18:00"],
  ["Student,Days requested,Days granted\nann,5,0", "03-30T18:00"],
  ["Student,Days requested,Days granted,Status\nann,3,,Approved", "04-02T18:00"],
  ["Student,Requested due date,Approved due date\nann,2026-04-04,2026-04-02", "04-02T18:00"],
  ["Student,Due date,New due date\nann,2026-03-30,2026-04-02", "04-02T18:00"],
  ["Student,Original due date,Days\nann,2026-03-30,3", "04-02T18:00"],
  ["Student,Extension (hours)\nann,48", "04-01T18:00"],
  ["Student,Extension (weeks)\nann,0", "03-30T18:00"],
  ["Student,Days\nann,48 hours", "04-01T18:00"],
  ["Student,Extension\nann,1 day 2h", "03-31T20:00"],
  ["Student,Days,Days late\nann,3,1", "04-02T18:00"],
  ["Student,Due,Time zone\nann,2026-04-02 09:00,UTC", "04-02T20:00"],
  ["Student,Assignment,Days\nann,Lab 2,5\nann,Lab 01,3", "04-02T18:00"],
  ["Student,Days\nann,3\nann,3", "04-02T18:00"],
  [
    "Timestamp,Email Address,Student ID,How many days do you need?,Status\n3/4/2026 9:15:00,a@x.edu,ann,3,Approved",
    "04-02T18:00",
  ],
  ["ID,Start time,Completion time,Student,Days granted\n1,3/29/26 9:15,3/29/26 9:16,ann,3", "04-02T18:00"],
  [["student,days\nbo,1", "student,days\nann,3", "student,due\nann,2026-04-02"], "04-02T18:00"],
])("%j extends to %s", (extensions, due) => {
  expect(read({ extensions }).ann.extendedTo).toBe(due && Date.parse(`2026-${due}+11:00`));
});

test.each([
  ["Student,Due\nann,Mon 3 April 2026", /B2: .* 2026-04-03 is a Friday/],
  ["Student,Due\nann,03/04/2026", /B2: .* could be 2026-04-03 or 2026-03-04/],
  ["Student,Due\nann,2026-04-02 00:00:00", /B2: .* could be the start of that day/],
  ["Student,Due\nann,2062-04-02", /B2: .* more than 300 days after/],
  ["Student,Date,Reason\nann,2026-03-31,flu", /B1: "Date" does not say what/],
  ["Student,Date,Days\nann,2026-04-03,", /B2: .* gives no extension/],
  ["Student,Date,Days\nann,2026-04-10,1", /B2: .* disagrees .*C2/],
  ["Student,Days,Status\nann,3,Pending", /C2: "Pending" leaves it open/],
  ["Student,Days,Status\nann,3,", /C2: the empty cell leaves it open/],
  ["Student,Days,Status\nann,3,Closed", /C2: "Closed" leaves it open/],
  ["Student,Days,Status\nann,,Approved", /C2: .* gives no extension/],
  ["Student,Days,Notes\nann,3,Rejected: no certificate", /C2: .* leaves it open/],
  ["Student,Days,Approved by\nbo,1,JS\nann,3,", /C3: the empty cell leaves it open/],
  ["Student,Days,Status,Approved\nann,3,Declined,Yes", /C2: .* disagrees .*D2/],
  ["Student,Days granted,Status\nann,3,Declined", /C2: .* disagrees .*B2/],
  ["Student,Days,Status\nann,3,Approved\nann,3,Revoked", /C3: .* disagrees .*B2/],
  ["Student,Days,Outcome sent\nann,3,No", /C2: "No" leaves it open/],
  ["Student,Days,Hours\nann,3,None", /C2: "None" is not a number of hours/],
  ["Student,Due date,Grace\nann,2026-03-30,3 days", /C2: .* heading is not understood/],
  ["Timestamp,Student,Days\n3/4/2026 10:00,ann,2\n4/4/2026 10:00,ann,2", /add up/],
  ["Student,Days\n李安,3", /A2: .* matches no student/],
  ["Student,Days requested\nann,3", /B2: "3" was requested/],
  ["Student,Days,Days granted\nann,3,", /B2: "3" was requested/],
  ["Student,Extension\nann,48", /B2: "48" could be days or hours/],
  ["Student,Days,Hours\nann,2,48", /C2: "48" could be added to "2" .*B2/],
  ["Student,Days\nann,3 working days", /B2: .* depends on weekends/],
  ["Student,Working days\nann,3", /B1: .* does not say what/],
  ["Student,Days,Lab 2 extension\nann,,3", /C2: .* heading is not understood/],
  ["Student,Original due date,Days\nann,2026-04-13,3", /B2: .* is not the due time/],
  ["Student,Assignment,Days\nann,Chicken,5\nbo,Essay,3", /B2: "Chicken" may be another assignment/],
  ["Student,Assignment,Days\nann,Lab 2,5", /B2: "Lab 2" may be another assignment/],
  ["Timestamp,Student,Days\n2026-03-20 10:00,ann,2\n2026-03-31 10:00,ann,2", /A3: .*A2.*\n.*add up/],
  ["Student,Days\nanne,3", /A2: "anne" matches no student.* such as ann/],
  ["Email,Days\na.lee@x.edu,3", /A2: .* matches no student.* such as ann/],
  ["Student,Days\nbo,1\n,3", /B3: "3" matches no student/],
  ["Student,Username,Days\nann,bo,3", /B2: "bo" is another student than "ann" .*A2/],
  [["student,days\nann,3", "student,days\nann,2"], /extensions2.csv, cell B2: .*extensions1.csv, cell B2/],
])("%j is refused", (extensions, message) => {
  expect(() => read({ extensions })).toThrow(message);
});

test("a row for someone else is only a notice", () => {
  expect(read({ extensions: "student,days\nwilhelmina,3" }).notices).toEqual([
    expect.stringContaining("matches no student"),
  ]);
  expect(read({ extensions: "student,days\nanne,3", roster: "student\nann\nanne" }).ann.extendedTo).toBeUndefined();
});

test("the columns that were used are named", () => {
  expect(read({ extensions: "Student,Date,Days granted,Status\nann,2026-03-31,5,Approved" }).columnsUsed).toEqual([
    'extensions1.csv: "Student" as the student, "Days granted" as days granted, "Status" as the decision; not used: "Date"',
  ]);
});

test("an extension that was given in Moodle counts, and a sheet must agree with it", () => {
  const gradebook =
    "Identifier,Full name,Username,Status,Grade,Maximum Grade\n" +
    'Participant 7,Ann Lee,ann,"Submitted for grading - Extension granted until: Thursday, 2 April 2026, 6:00 PM",,100';
  expect(read({ gradebook }).ann.extendedTo).toBe(Date.parse("2026-04-02T18:00+11:00"));
  expect(() => read({ gradebook, extensions: "student,days\nann,1" })).toThrow(/cell D2: .* disagrees .*cell B2/);
});

test("a Moodle worksheet that was downloaded in another zone is refused", () => {
  const downloaded = (time) => ({
    gradebook:
      "Identifier,Full name,Username,Status,Grade,Maximum Grade,Last modified (submission)\n" +
      `Participant 7,Ann Lee,ann,Submitted for grading - 2 hours 5 mins late,,100,"Monday, 30 March 2026, ${time}"`,
  });
  expect(read(downloaded("8:05 PM")).ann.gradebookTime).toBe(Date.parse("2026-03-30T20:05+11:00"));
  expect(() => read(downloaded("5:05 PM"))).toThrow(/cell G2: .* is not 125 minutes after the due time/);
});
