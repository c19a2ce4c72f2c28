/* Each kind of bad roster, and the message that it must get. */
#include "expect.h"
#include "transcript.h"

#include <string.h>

#define ROW "A 91 0 N N 0\n"
#define HEADER "name,final,class,leader,western,papers\n"
#define CELLS "A,91,0,N,N,0\n"
#define TYPO "B,9x,0,N,N,0\n"
#define GBK_NAME "\xD0\xD5\xC3\xFB" /* 姓名 */
#define GBK_HEADER GBK_NAME ",final,review,leader,west,papers\n"
#define UNKNOWN "Pupil,Exam,Rating,Officer,Region,Articles\n"
#define NOTES "name,avg,review,cadre,west,papers,note\n"
#define NOTED "name\t\tavg\treview\tcadre\twest\tpapers\trank\tnotes\n"
#define SPACED "name\t\tfinal\treview\tleader\twestern\tpapers\n"
#define WORDS "name final review leader western papers\n"
#define FIVE_LINES "a\nb\nc\nd\ne\n"
#define WAY_OUT " (--ignore-count reads the rows as they are)"
#define SECOND_HEADER "a case has one header at most, above its first row" WAY_OUT
#define LATE_HEADER                                                                                \
    "this header stands below rows that had none; "                                                \
    "move it to the top if it is theirs, or else give them their own"
#define SWAPPED "name,review,final,leader,western,papers\n"
#define SWAPPED_WORDS "name review final leader western papers\n"
#define SWAPPED_TABS "name\treview\tfinal\tleader\twestern\tpapers\n"
#define TITLE_LIMIT " (a title has 10 lines at most)"
#define NO_STUDENTS "no students: a roster needs at least one"
#define UNSPLIT "expected 6 fields separated by blanks, tabs, commas or semicolons, found 1 in "
#define BAD_PAPERS "papers: expected a whole number from 0 to 1000000000, found "
#define NO_PAPERS BAD_PAPERS "nothing; write 0 for no papers"
#define WRAPPED(fields, line) "expected 6 fields, found " #fields " in \"" line "\" ("
#define WIDTH(wanted, separator, cells, line)                                                      \
    "the header has " #wanted " cells separated by " separator ", but this row has " #cells        \
    " in \"" line "\""
#define REFILL "; give it a cell for each column"
#define UNMOVED " or, if no value has moved, "
#define OR_DELETE(name, column)                                                                    \
    REFILL UNMOVED "delete the columns right of \"" name "\" in column " #column
#define DELETE "; delete this line if it is no student"
#define OR_INITIAL DELETE ", or put an initial in front of the name"
#define DELETE_LINE(line) "; delete line " #line " if it is no student and no count"
#define WIDE_COMMA "; a full-width comma is no separator"
#define BAD_SCORE " score: expected a number, found "
#define BAD_QUOTE "expected a closing quote at the end of the cell, found "
#define CONTROL "expected text without control characters, found "
#define MISSING "1:1: the header has no column for "
#define ALL_MISSING                                                                                \
    "the header has no column for name (call it \"name\"), final score (call it \"final "          \
    "score\"), "                                                                                   \
    "class score (call it \"class score\"), leader (call it \"leader\"), western or province "     \
    "(call it \"western\"), papers (call it \"papers\")"
#define IF_TITLE "; if this is a title, delete it"
#define LOOKALIKE(field, name, column)                                                             \
    field " (call it \"" field "\"; \"" name "\" in column " #column " may be something else)"
#define RIVALS(field, first, one, second, other)                                                   \
    "the header has two columns for " field ": \"" first "\" in column " #one " and \"" second     \
    "\" in column " #other "; call the wrong one \"note\""
#define CLASS_NUMBER(name, column)                                                                 \
    "1:6: the header's \"class\" in column 2 may be the number of a class, as it also has \"" name \
    "\" in column " #column "; find the class score and call it \"class score\""
#define MEAN(mean, one, exam, other)                                                               \
    "the header's \"" mean "\" in column " #one                                                    \
    " may be a mean of other scores, as it also has \"" exam "\" in column " #other                \
    "; call the final score \"final\", and the other one \"note\""
#define UNLIKE(kind, line, found)                                                                  \
    ": expected " kind ", as on line " #line ", found \"" found                                    \
    "\"; write the flags alike, or delete the line that is no student"
#define SHEET_FLAG ": expected Y or N, or 1 or 0 (write it like the rest of its column), found "
#define NEEDS_HEADER ": expected Y or N (1, 0, t and f need a header), found "
#define A_WORD "a word such as Y or N"
#define ADD_WESTERN "; for real provinces, add a column \"western\" that says Y or N"
#define PROVINCE(found) "province: expected a compass word such as west or east, found " found
#define STRAY                                                                                      \
    "this quote opens a cell that swallows a student's row; delete it and the quote that closes "  \
    "it"
#define ABOVE(line)                                                                                \
    ":1: a student's row stands above the header: \"" line                                         \
    "\"; move the header to the top, or delete this line"
#define PEAK_ROW(name, extreme)                                                                    \
    "the scores and papers of \"" name "\" are exactly the " extreme                               \
    " of the other rows read so far" OR_INITIAL
#define X16 "xxxxxxxxxxxxxxxx"
#define X64 X16 X16 X16 X16

typedef struct {
    Text input;
    const char *message;
} Refusal;

/* No case in these is whole. */
static const Refusal REFUSALS[] = {
    /* Counts */
    {BYTES(""), "1:1: " NO_STUDENTS},
    {BYTES("\n0\n" ROW), "2:1: " NO_STUDENTS},
    {BYTES(HEADER), "1:1: " NO_STUDENTS},
    {BYTES("-1\n" ROW), "1:1: " UNSPLIT "\"-1\""},
    {BYTES("1000000000001\n" ROW), "1:1: the count is past the limit of 1000000000000"},
    {BYTES("1000000000000\n" ROW),
     "1:1: the count says 1000000000000 students, but 1 follows" WAY_OUT},
    {BYTES("3\n" ROW ROW "1\n" ROW), "1:1: the count says 3 students, but 2 follow" WAY_OUT},
    {BYTES("2\n" HEADER "1\n"),
     "3:1: the count says 1 student, but 0 follow" WAY_OUT DELETE_LINE(3)},
    {BYTES(HEADER "2\nA,91,0,N,N,0\n1\n"),
     "2:1: the count says 2 students, but 1 follows" WAY_OUT DELETE_LINE(4)},
    {BYTES("1\n" ROW ROW),
     "3:1: the count says 1 student, but more follows: \"A 91 0 N N 0\"" WAY_OUT},
    {BYTES("1\n" ROW " A\n"), "3:1: the count says 1 student, but more follows: \" A\"" WAY_OUT},
    {BYTES("1 A 91 0 N N 0 " ROW),
     "1:16: the count says 1 student, but more follows: \"A\"" WAY_OUT},
    {BYTES(ROW "1\n" ROW), "2:1: a count cannot follow rows that had none" WAY_OUT},
    /* Values */
    {BYTES("1\nA 8O 0 N N 0\n"), "2:3: final score: expected a number, found \"8O\""},
    {BYTES("A 91 880 N N 0"), "1:6: class score: expected a number from 0 to 100, found \"880\""},
    {BYTES("A -1 0 N N 0"), "1:3: final score: expected a number from 0 to 100, found \"-1\""},
    {BYTES("A 1e999 0 0 x N"),
     "1:3: final score: expected a number that fits in a double, found \"1e999\""},
    {BYTES("A 0 -1e999 0 x N"),
     "1:5: class score: expected a number that fits in a double, found \"-1e999\""},
    {BYTES("A 91 0 X N 0"), "1:8: leader: expected Y or N, found \"X\""},
    {BYTES("A 91 0 N X 0"), "1:10: western: expected Y or N, found \"X\""},
    {BYTES("A 91 0 1 1 0"), "1:12: leader" NEEDS_HEADER "\"0\""},
    {BYTES("A 91 0 N N -1"), "1:12: " BAD_PAPERS "\"-1\""},
    {BYTES("A 91 0 N N 1.5"), "1:12: " BAD_PAPERS "\"1.5\""},
    {BYTES("A 91 0 N N 1000000001"), "1:12: " BAD_PAPERS "\"1000000001\""},
    {BYTES("A 91 0 x west N"), "1:8: " BAD_PAPERS "\"x\""},
    {BYTES(X64 X64 X64 X64 " 91 0 N N 0"),
     "1:1: name: expected at most 255 bytes, found \"" X16 X16 X16 "xxxxxxxxxxxxx...\""},
    {BYTES("2\n" ROW "B 91 0 0 west N\n"),
     "3:1: this row is in the province dialect, but its case must be in the classic one"},
    {BYTES("B 91 0 0 west N\n" ROW),
     "2:1: this row is in the classic dialect, but its case must be in the province one"},
    {BYTES(ROW "B 91 0 1 N 0\n"), "2:8: leader" NEEDS_HEADER "\"1\""},
    /* Bytes */
    {BYTES("A\x1B[2J 91 0 N N 0"), "1:1: name: " CONTROL "\"A\\x1B[2J\""},
    {BYTES("A\0 91 0 N N 0"), "1:1: name: " CONTROL "\"A\\x00\" [garbled]"},
    {BYTES("A 91 0 0 x\x7F N"), "1:10: province: " CONTROL "\"x\\x7F\""},
    {BYTES("A 9\f1 0 N N 0"), "1:3: final score: " CONTROL "\"9\\x0C1\""},
    {BYTES("\"A\tB\",91,0,N,N,0"), "1:2: name: " CONTROL "\"A\\x09B\""},
    {BYTES("A 91 0 \xAC\x4F N 0"), "1:8: leader: expected Y or N, found \"\\xACO\" [garbled]"},
    {BYTES("\xC0\xEE 8O 0 N N 0"), "1:4: final score: expected a number, found \"8O\""},
    {BYTES("\xC0\xEE 91 0 N N"), "1:1: expected 6 fields, found 5 in \"\\xC0\\xEE 91 0 N N\""},
    {BYTES("A\0 \0"), "1:1: expected 6 fields, found 2 in \"A\\x00 \\x00\" [garbled]"},
    {BYTES("1\n" ROW "\xFF\xFE"),
     "3:1: the count says 1 student, but more follows: \"\\xFF\\xFE\"" WAY_OUT " [garbled]"},
    {BYTES("A 91 0 N N 1\xE2\x80\x8B"), "1:12: " BAD_PAPERS "\"1\\u200b\""},
    {BYTES("1\0\n\0A\0"), "1:1: " UNSPLIT "\"1\\x00\" [garbled]"},
    /* Line breaks */
    {BYTES("2\nA 91 0 N N\n" ROW),
     "2:1: " WRAPPED(5, "A 91 0 N N") BAD_PAPERS "\"A\" on line 3, column 1)"},
    {BYTES("1\nA 91 N N 0\n"),
     "2:1: " WRAPPED(5, "A 91 N N 0") "class" BAD_SCORE "\"N\" on line 2, column 6)"},
    {BYTES("1\nA B 91 0 N N 0\n"),
     "2:1: " WRAPPED(7, "A B 91 0 N N 0") "final" BAD_SCORE "\"B\" on line 2, column 3)"},
    {BYTES("1\nA 91 0 N N 0 x\n"),
     "2:14: " WRAPPED(7, "A 91 0 N N 0 x") "final" BAD_SCORE "nothing)"},
    {BYTES("2\nA 91 0 N N 0 x\n" ROW),
     "2:14: " WRAPPED(7, "A 91 0 N N 0 x") "final" BAD_SCORE "\"A\" on line 3, column 1)"},
    {BYTES("2\nA 91 0 N N 0 B\n9x 0 N N 0\n"),
     "2:14: " WRAPPED(7, "A 91 0 N N 0 B") "final" BAD_SCORE "\"9x\" on line 3, column 1)"},
    {BYTES("2\nA 91 0 N N 0 B 9x 0 N N 0"),
     "2:14: " WRAPPED(12, "A 91 0 N N 0 B 9x 0 N N 0") "final" BAD_SCORE
                                                       "\"9x\" on line 2, column 16)"},
    {BYTES("2 A 9x 0 N N 0 " ROW),
     "1:3: " WRAPPED(13, "2 A 9x 0 N N 0 A 91 0 N N 0") "final" BAD_SCORE
                                                        "\"9x\" on line 1, column 5)"},
    {BYTES("2 A 91 0 N N 0 B 91 0\n\n"),
     "1:16: " WRAPPED(10, "2 A 91 0 N N 0 B 91 0") "leader: expected Y or N, found nothing)"},
    {BYTES("1\nAda 89 91\nN O 2\n"),
     "2:1: " WRAPPED(3, "Ada 89 91") "western: expected Y or N, found \"O\" on line 3, column 3)"},
    {BYTES("2\nA 91 0\nN N 0 B 9x 0\nN N 0\n"), "3:9: final" BAD_SCORE "\"9x\""},
    {BYTES("1\nA\x01 91\n"),
     "2:1: " WRAPPED(2, "A\\x01 91") "name: " CONTROL "\"A\\x01\" on line 2, column 1)"},
    /* A wrapped row shows its dialect only after its scores have gone by. */
    {BYTES("1\nA 880\n0 N N 0\n"),
     "2:1: " WRAPPED(2, "A 880") "final score: expected a number from 0 to 100, found \"880\" on "
                                 "line 2, column 3)"},
    {BYTES("1\nA 880\n0 0 x X\n"),
     "2:1: " WRAPPED(2, "A 880") "leader: expected Y or N, found \"X\" on line 3, column 7)"},
    {BYTES("2\n" ROW "B 91\n0 1 N 0\n"),
     "3:1: " WRAPPED(2, "B 91") "leader" NEEDS_HEADER "\"1\" on line 4, column 3)"},
    {BYTES("2\nB 91 0 0 x N\nA 91\n0 N N 0\n"),
     "3:1: this row is in the classic dialect, but its case must be in the province one"},
    {BYTES("1\nA 91\n0 N\x1A\nN 0"),
     "3:4: the control character Ctrl-Z ends a file, but text follows"},
    {BYTES("A 91 0\nN N 0\n"), "1:1: expected 6 fields, found 3 in \"A 91 0\""},
    /* Cells */
    {BYTES("1\nA,91,0,N,N\n"), "2:1: expected 6 fields, found 5 in \"A,91,0,N,N\""},
    {BYTES("A,91,0,N,N,"), "1:12: " NO_PAPERS},
    {BYTES("A,91,0,,west,N"), "1:8: " NO_PAPERS},
    {BYTES("A|91|0|N|N|0"), "1:1: " UNSPLIT "\"A|91|0|N|N|0\""},
    {BYTES("1\nMary Ann,9x,0,N,N,0"), "2:10: final score: expected a number, found \"9x\""},
    {BYTES("A, 9x, 0, N, N, 0"), "1:4: final score: expected a number, found \"9x\""},
    {BYTES("A;9,5;0;N;X;0"), "1:11: western: expected Y or N, found \"X\""},
    {BYTES(",91,0,N,N,0"), "1:1: name: expected text, found nothing"},
    {BYTES("1\nTeam 95\t\t82\tY\tN\t0"), "2:9: final score: expected a number, found nothing"},
    {BYTES("\"Li Xin,91,0,N,N,0"), "1:1: " BAD_QUOTE "\"\"Li Xin,91,0,N,N,0\""},
    {BYTES("A,91,0,0,x,\"N"), "1:12: " BAD_QUOTE "\"\"N\""},
    /* Headers */
    {BYTES("name,final,class\n"),
     "1:1: the header has no column for leader (call it \"leader\"), western or province (call it "
     "\"western\"), papers (call it \"papers\")"},
    {BYTES("name,avg,class score,review,cadre,west,papers\n"),
     "1:22: " RIVALS("class score", "class score", 3, "review", 4)},
    {BYTES("name,期末成绩,平均分,review,cadre,west,papers\n1\n" ROW),
     "1:19: " RIVALS("final score", "期末成绩", 2, "平均分", 3)},
    {BYTES("name,class,id,mark,avg,cadre,west,papers\n"), CLASS_NUMBER("mark", 4)},
    {BYTES("name,class,avg,cadre,west,papers,province rank\n"), CLASS_NUMBER("province rank", 7)},
    {BYTES("Full name,Final (%),Peer review,Leader?,Region,Papers\nA,91,0,N,N,0\n"),
     MISSING "western or province (call it \"western\")"},
    {BYTES(GBK_NAME ",review,final,leader,west,papers\n1\nA,9x,0,N,N,0\n"),
     "3:3: class score: expected a number, found \"9x\""},
    /* Means */
    {BYTES("Name,Exam,Review,Average,Leader,Western,Papers\n"),
     "1:18: " MEAN("Average", 4, "Exam", 2)},
    {BYTES("name,平均分,期末排名,review,cadre,west,papers,期末总成绩\n"),
     "1:6: " MEAN("平均分", 2, "期末总成绩", 8)},
    {BYTES("Name,Score,Review,Average,Leader,Western,Papers\n"),
     "1:19: " MEAN("Average", 4, "Score", 2)},
    {BYTES("Name,Points,Review,Average,Leader,Western,Papers\n"),
     "1:20: " MEAN("Average", 4, "Points", 2)},
    {BYTES("name,Score (100),avg,review,cadre,west,papers\n"),
     "1:18: " MEAN("avg", 3, "Score (100)", 2)},
    {BYTES("name,平均分,得分,review,cadre,west,papers\n"), "1:6: " MEAN("平均分", 2, "得分", 3)},
    {BYTES("1\nname avg review cadre west papers exam\n"), "2:6: " MEAN("avg", 2, "exam", 7)},
    {BYTES("name\t\tavg\treview\tcadre\twest\tpapers\tExam mark\n"),
     "1:7: " MEAN("avg", 3, "Exam mark", 8)},
    /* Lookalikes */
    {BYTES("Student ID,First name,Last name,avg,review,cadre,west,papers\n"),
     MISSING LOOKALIKE("name", "First name", 2)},
    {BYTES("name,Final review,cadre,west,Newspaper\n"),
     MISSING LOOKALIKE("final score", "Final review", 2) ", " LOOKALIKE(
         "class score", "Final review", 2) ", " LOOKALIKE("papers", "Newspaper", 5)},
    {BYTES("name,avg,review,cadre,Province code,papers\n"),
     MISSING LOOKALIKE("province", "Province code", 5)},
    {BYTES("1\nname avg reviewer leadership newspaper\n" ROW),
     "2:1: the header has no column for " LOOKALIKE("class score", "reviewer", 3) ", " LOOKALIKE(
         "leader", "leadership",
         4) ", western or province (call it \"western\"), " LOOKALIKE("papers", "newspaper", 5)
         IF_TITLE},
    /* A word of a lookalike is not read either, though blanks would make a name of it. */
    {BYTES("name\treview\tcadre\twest\tpapers\tFinal rank\nA\t0\tN\tN\t0\t1\n"),
     MISSING LOOKALIKE("final score", "Final rank", 6)},
    {BYTES("name\t\treview\tcadre\twest\tpapers\tFinal rank\nA\t\t0\tN\tN\t0\t1\n"),
     MISSING LOOKALIKE("final score", "Final rank", 7)},
    {BYTES("name\tavg\tcadre\twest\tpapers\tClass no\nA\t0\tN\tN\t0\t1\n"),
     MISSING LOOKALIKE("class score", "Class no", 6)},
    /* Nor is its header taken for a title. This is 期末排名 in GBK. */
    {BYTES("name,\xC6\xDA\xC4\xA9\xC5\xC5\xC3\xFB,review,cadre,west,papers\n1\n" CELLS),
     MISSING LOOKALIKE("final score", "\\xC6\\xDA\xC4\xA9\\xC5\\xC5\\xC3\\xFB", 2) " [garbled]"},
    /* Provinces under a header */
    {BYTES("name,avg,review,papers,province,cadre\nA,1,2,3,east,N\nB,1,2,3,甘肃,N\n"),
     "3:9: " PROVINCE("\"甘肃\"") ADD_WESTERN},
    {BYTES("name avg review papers province cadre\n1\nA 1 2\n3 Gansu N\n"),
     "3:1: " WIDTH(6, "blanks", 3,
                   "A 1 2") " (" PROVINCE("\"Gansu\"") " on line 4, column 3)" REFILL ADD_WESTERN},
    {BYTES(GBK_NAME ",avg,review,papers,province,cadre\n1\nA,1,2,3,Gansu,N\n"),
     "3:9: " PROVINCE("\"Gansu\"") ADD_WESTERN},
    /* Stray quotes */
    {BYTES(NOTES "A,91,0,N,N,0,\"\nB,91,880,N,N,0,\"\n"), "2:14: " STRAY},
    {BYTES(NOTES "A,91,0,N,N,0,\"\nB,91,0,2,N,0,\"\n"), "2:14: " STRAY},
    {BYTES(NOTES "A,91,0,N,N,0,\"\nB,91,0,N,N,0,\"\n"), "2:14: " STRAY},
    {BYTES(NOTES "\"A, B\",91,0,N,N,0,\"x\r\nB,91,0,N,N,,5'9\"\n"), "2:19: " STRAY},
    {BYTES("note," HEADER "\",A,91,0,N,N,0\r\",\"B, C\",91,0,N,N,0\n"), "2:1: " STRAY},
    {BYTES("name,avg,note,review,cadre,west,papers\nA,91,\",0,N,N,0\nB,91,\",0,N,N,0\n"),
     "2:6: " STRAY},
    {BYTES("name,avg,note,review,cadre,west,papers\nA,91,\"a\nB,91,,0,N,N,0\nb\",0,N,N,0\n"),
     "2:6: " STRAY},
    {BYTES("id," NOTES "\"a\nb\",A,91,0,N,N,0,\"\n,B,91,0,N,N,0,\"\n"), "3:17: " STRAY},
    {BYTES("\"name\" avg review cadre west papers x\nA 91 0 N N 0 \"\nB 91 0 N N 0 \"\n"),
     "2:14: " STRAY},
    {BYTES("note," GBK_HEADER "\",A,91,0,N,N,0\n\",B,91,0,N,N,0\n" HEADER CELLS), "2:1: " STRAY},
    {BYTES(NOTED "A\t\t91\t0\tN\tN\t0\t\t\"\nB C\t\t91\t0\tN\tN\t0\t\t\"\n"), "2:16: " STRAY},
    /* Rows under a header */
    {BYTES(HEADER "1\n" ROW), "3:1: " WIDTH(6, "commas", 1, "A 91 0 N N 0") REFILL DELETE},
    {BYTES(HEADER "A,91,0,N,N,\n"), "2:12: " NO_PAPERS},
    {BYTES("\"name\" \"avg\" \"class\" \"cadre\" \"west\" \"papers\"\n\"1\" \"A\" 91 0 N N 0\n"),
     "2:6: " WIDTH(6, "blanks", 7,
                   "\"1\" \"A\" 91 0 N N 0") " (final" BAD_SCORE "\"A\")" REFILL
                                             " (from R, write it with row.names = FALSE)"},
    {BYTES(HEADER "\"A\nB\",91,0,N,N,0\n"), "2:2: name: " CONTROL "\"A\\x0AB\""},
    {BYTES("id," HEADER "\"a\r\n\rb\",A,9x,0,N,N,0\n"), "4:6: final" BAD_SCORE "\"9x\""},
    {BYTES("id," HEADER "\"a\r\nb\",A,91,0,N,N,0\n,B,9x,0,N,N,0\n"),
     "4:4: final" BAD_SCORE "\"9x\""},
    {BYTES(HEADER "A,,0,N,N,0\n"), "2:3: final score: expected a number, found nothing"},
    {BYTES(HEADER "A,91,0,N,N,0,5\n"), "2:14: " WIDTH(6, "commas", 7, "A,91,0,N,N,0,5") REFILL},
    {BYTES("name,avg,class,cadre,west,papers,\nA,91,0,N,N,0,5\n"),
     "2:14: " WIDTH(6, "commas", 7, "A,91,0,N,N,0,5") REFILL},
    {BYTES(HEADER "A,91,0,N,N,0\n(1 row)\n"),
     "3:1: " WIDTH(6, "commas", 1, "(1 row)") REFILL DELETE},
    {BYTES("papers,class,cadre,west,avg,name\n0，0,N,N,91,A\n"),
     "2:15: " WIDTH(6, "commas", 5,
                    "0，0,N,N,91,A") " (name: expected text, found nothing)" WIDE_COMMA REFILL},
    {BYTES("name,avg,review,cadre,west,papers,note\nA，91,0,N,N,0,x\n"),
     "2:10: " WIDTH(7, "commas", 6, "A，91,0,N,N,0,x") " (class" BAD_SCORE
                                                       "\"N\")" WIDE_COMMA REFILL},
    {BYTES("1\nA，91，0，N，N，0\n"),
     "2:1: " UNSPLIT "\"A，91，0，N，N，0\" (final" BAD_SCORE "nothing)" WIDE_COMMA},
    {BYTES("name;avg;class;cadre;west;papers\n" ROW),
     "2:1: " WIDTH(6, "semicolons", 1, "A 91 0 N N 0") REFILL DELETE},
    {BYTES("1\nname class avg cadre west papers\nA 91 0 N N\n0\n"),
     "3:11: " WIDTH(6, "blanks", 5, "A 91 0 N N") " (" NO_PAPERS ")" REFILL},
    {BYTES("1\nname avg review cadre west papers x\nA 91 0 N N\n0\n"),
     "3:11: " WIDTH(7, "blanks", 5, "A 91 0 N N") " (" NO_PAPERS ")" REFILL},
    {BYTES("name avg class cadre west papers\nA 91 0 N N\n0\n"),
     "2:11: " WIDTH(6, "blanks", 5, "A 91 0 N N") " (" NO_PAPERS ")" REFILL},
    {BYTES("1\nname avg class cadre west papers\nA 91 0\n0 west N\n"),
     "3:1: " WIDTH(6, "blanks", 3, "A 91 0") " (western" SHEET_FLAG
                                             "\"west\" on line 4, column 3)" REFILL DELETE},
    {BYTES("name\tavg\tclass\tcadre\twest\tpapers\nA\t\t91\t0\tN\tN\t0\n"),
     "2:3: " WIDTH(6, "tabs", 7, "A\\x09\\x0991\\x090\\x09N\\x09N\\x090") " (final" BAD_SCORE
                                                                          "nothing)" REFILL},
    {BYTES("name,avg,review,cadre,west,papers,note\nA,91,0,N,N,0,\"two\nlines\n"),
     "2:14: " BAD_QUOTE "\"\"two\""},
    /* Rows that may have shifted */
    {BYTES("name avg review cadre west papers age\nA 91 0 N N   20\n"),
     "2:1: " WIDTH(7, "blanks", 6, "A 91 0 N N   20") OR_DELETE("papers", 6)},
    {BYTES("name avg review cadre west papers note\n" ROW),
     "2:1: " WIDTH(7, "blanks", 6, "A 91 0 N N 0") OR_DELETE("papers", 6)},
    {BYTES("name,avg,review,cadre,west,papers,age,note\nA,91,0,N,N,20,\n"),
     "2:1: " WIDTH(8, "commas", 7, "A,91,0,N,N,20,") OR_DELETE("papers", 6)},
    {BYTES("name,cadre,west,avg,review,papers,note\nA,N,N,92,5,81,0,\n"),
     "2:1: " WIDTH(7, "commas", 8, "A,N,N,92,5,81,0,") OR_DELETE("papers", 6)},
    {BYTES("|name|avg|review|cadre|west|papers|age|\n|A|91|0|N|N|20|\n"),
     "2:1: " WIDTH(9, "bars", 8, "|A|91|0|N|N|20|") OR_DELETE("papers", 7)},
    {BYTES("|name|avg|review|cadre|west|papers|\n|A|91|0|N|N|0||\n"),
     "2:1: " WIDTH(8, "bars", 9, "|A|91|0|N|N|0||") REFILL},
    {BYTES(NOTED "A B\t\t91\t0\tN\tN\t3\n"),
     "2:1: " WIDTH(9, "tabs", 7, "A B\\x09\\x0991\\x090\\x09N\\x09N\\x093") OR_DELETE("papers", 7)},
    {BYTES("papers,cadre,west,avg,review,姓名,Email\n0,N,N,91,0,A\n"),
     "2:1: " WIDTH(7, "commas", 6, "0,N,N,91,0,A") OR_DELETE("姓名", 6)},
    {BYTES("name,avg,review,cadre,west,papers,id,\nA,91,0,N,N,7,\n"),
     "2:1: " WIDTH(8, "commas", 7, "A,91,0,N,N,7,") OR_DELETE("papers", 6)},
    {BYTES("name;avg;review;cadre;west;papers;id;\nA;91;0;N;N;0;6;\nB;91;0;N;N;7;\n" FIVE_LINES),
     "3:1: " WIDTH(8, "semicolons", 7, "B;91;0;N;N;7;") OR_DELETE("papers", 6)},
    {BYTES("name,avg,review,cadre,west,note,papers,\nA,91,0,N,N,3,\n"),
     "2:14: " WIDTH(8, "commas", 7, "A,91,0,N,N,3,") " (" NO_PAPERS ")" REFILL},
    {BYTES(NOTES "A,91\n"), "2:1: " WIDTH(7, "commas", 2, "A,91") REFILL DELETE},
    {BYTES(WORDS "0 " ROW),
     "2:3: " WIDTH(6, "blanks", 7, "0 A 91 0 N N 0") " (final" BAD_SCORE "\"A\")" REFILL},
    /* Digits and words in one column of flags */
    {BYTES(HEADER CELLS CELLS "Max,91,0,0,0,0\n" CELLS CELLS),
     "4:10: leader" UNLIKE(A_WORD, 2, "0")},
    {BYTES(HEADER "\nMax,91,0,N,0,0\n" CELLS CELLS), "4:10: western" UNLIKE("1 or 0", 3, "N")},
    {BYTES(HEADER "A,91,0,1,否,0\nB,91,0,是,否,0\n"), "3:8: leader" UNLIKE("1 or 0", 2, "是")},
    {BYTES("name,avg,review,papers,province,cadre\nA,91,0,0,west,t\nB,91,0,0,west,1\n"),
     "3:15: leader" UNLIKE(A_WORD, 2, "1")},
    {BYTES("2\n" WORDS "A 91\n0 N N 0 Max 91 0\nN 0 0\n"), "5:3: western" UNLIKE(A_WORD, 3, "0")},
    {BYTES("note," HEADER "," CELLS "\"a\nb\",Max,91,0,0,0,0\n"),
     "4:13: leader" UNLIKE(A_WORD, 2, "0")},
    {BYTES(HEADER "A,91,0,1,0,0\nB,91,0,,0,0\n"), "3:8: leader" SHEET_FLAG "nothing"},
    {BYTES(HEADER CELLS "B,91,0,N,2,0\n"), "3:10: western" SHEET_FLAG "\"2\""},
    /* Lines that are no student */
    {BYTES(HEADER CELLS "AVERAGE,91,0,1,1,1\n"),
     "3:1: name: expected a student, found \"AVERAGE\"" OR_INITIAL},
    {BYTES(HEADER CELLS "最大值：,91,0,1,1,1\n"),
     "3:1: name: expected a student, found \"最大值：\"" OR_INITIAL},
    {BYTES(HEADER CELLS "Highest score,91,0,N,N,1\n"),
     "3:1: name: expected a student, found \"Highest score\"" OR_INITIAL},
    {BYTES(HEADER CELLS "Classen,91,0,N,N,1\n"),
     "3:1: name: expected a student, found \"Classen\"" OR_INITIAL},
    {BYTES(HEADER CELLS "**Avg**,91,0,N,N,1\n"),
     "3:1: name: expected a student, found \"**Avg**\"" OR_INITIAL},
    {BYTES(HEADER CELLS "年级平均,86.3,85.3,,,1\n"),
     "3:1: name: expected a student, found \"年级平均\"" OR_INITIAL},
    {BYTES(HEADER CELLS "张" X64 X16 "示例,91,0,N,N,1\n"),
     "3:1: name: expected a student, found \"张" X16 X16 X16 "xxxxxxxxxx...\"" OR_INITIAL},
    {BYTES(HEADER CELLS "合计,350,335,2\n"),
     "3:1: " WIDTH(
         6, "commas", 4,
         "合计,350,335,2") " (name: expected a student, found \"合计\")" REFILL OR_INITIAL},
    {BYTES("id," HEADER "Sum,,350,335,,,2\n"), "2:5: name: expected text, found nothing" DELETE},
    {BYTES(HEADER CELLS "Signed: Wu,,,,,\n"), "3:12: final" BAD_SCORE "nothing" DELETE},
    {BYTES(HEADER "B,91,,N,N,\n"), "2:6: class" BAD_SCORE "nothing"},
    {BYTES("id," HEADER "1," CELLS "2,,,,,,\n"),
     "3:1: a count cannot follow rows that had none" WAY_OUT DELETE_LINE(3)},
    {BYTES("1\n" HEADER CELLS "Total,,,,,0\n"),
     "4:1: the count says 1 student, but more follows: \"Total,,,,,0\"" WAY_OUT DELETE_LINE(4)},
    /* Rows of extremes */
    {BYTES(HEADER CELLS "B,70,81,N,N,1\nMax,91,81,N,N,1\n"), "4:1: " PEAK_ROW("Max", "highest")},
    {BYTES(HEADER CELLS CELLS "**Max**,91,0,N,N,0\n"), "4:1: " PEAK_ROW("**Max**", "highest")},
    {BYTES(HEADER "Low:,70,0,N,N,0\n" CELLS "B,70,81,N,N,1\n"), "2:1: " PEAK_ROW("Low:", "lowest")},
    {BYTES(HEADER "Max Li,91,0,N,N,0\nB,1,0,N,N,0\nMax,91,0,N,N,0\n"),
     "4:1: " PEAK_ROW("Max", "highest")},
    {BYTES("3\n" WORDS ROW "A 91 0 N N 0 Top 91\n0 N N 0\n"), "4:14: " PEAK_ROW("Top", "highest")},
    /* Full-width commas, in GBK too, and past the part that is quoted */
    {BYTES(ROW "B\xA3\xAC"
               "91 0 N N 0\n"),
     "2:1: expected 6 fields, found 5 in \"B\\xA3\\xAC91 0 N N 0\"" WIDE_COMMA},
    {BYTES(X64 X16 "，91 0 N N 0\n"),
     "1:1: expected 6 fields, found 5 in \"" X16 X16 X16 "xxxxxxxxxxxxx...\"" WIDE_COMMA},
    {BYTES("姓名，班级评议，期末成绩，学生干部，西部，论文\n1\n" ROW),
     "1:1: " ALL_MISSING WIDE_COMMA "; put commas between the names" IF_TITLE},
    /* Under six words, a row goes by blanks alone. */
    {BYTES(WORDS CELLS), "2:1: " WIDTH(6, "blanks", 1, "A,91,0,N,N,0") REFILL DELETE},
    {BYTES("1\n" WORDS CELLS),
     "3:1: " WIDTH(6, "blanks", 1, "A,91,0,N,N,0") " (final" BAD_SCORE "nothing)" REFILL DELETE},
    {BYTES(WORDS "A B\t91\t0\tN\tN\t0\n"),
     "2:3: " WIDTH(6, "blanks", 7, "A B\\x0991\\x090\\x09N\\x09N\\x090") " (final" BAD_SCORE
                                                                         "\"B\")" REFILL},
    {BYTES(WORDS "A 91 0 1 X 0\n"), "2:10: western" SHEET_FLAG "\"X\""},
    {BYTES("name class avg cadre west papers\n" CELLS),
     "2:1: " WIDTH(6, "blanks", 1, "A,91,0,N,N,0") REFILL DELETE},
    {BYTES(WORDS "\"A,B\" 91\n"), "2:1: " WIDTH(6, "blanks", 2, "\"A,B\" 91") REFILL DELETE},
    /* A row with spacers is blamed as such, and any other as words. */
    {BYTES(SPACED "A B\t\t91\t0\tN\tN\n"),
     "2:14: " WIDTH(7, "tabs", 6, "A B\\x09\\x0991\\x090\\x09N\\x09N") " (" NO_PAPERS ")" REFILL},
    {BYTES(NOTED "A\t\t91\t0\tN\tN\t\t3\ton leave\n"), "2:13: " NO_PAPERS},
    {BYTES(NOTED "A\t\t91\t0\tN\tN\t0\t3\t\"a\n"), "2:17: " BAD_QUOTE "\"\"a\""},
    {BYTES("1\n" SPACED "Team 95\t\t\t0\tN\tN\t0\n"), "3:10: final" BAD_SCORE "nothing"},
    {BYTES(SPACED "A B\t\t9x\t0\tN\tN\t0\n"), "2:6: final" BAD_SCORE "\"9x\""},
    {BYTES(SPACED "A\tx\t9x\t0\tN\tN\t0\n"),
     "2:3: " WIDTH(6, "blanks", 7, "A\\x09x\\x099x\\x090\\x09N\\x09N\\x090") " (final" BAD_SCORE
                                                                             "\"x\")" REFILL},
    {BYTES(GBK_NAME
           "\t\tfinal\treview\tleader\twest\tpapers\nA B\t\t9x\t0\tN\tN\t0\n" HEADER CELLS),
     "2:6: final" BAD_SCORE "\"9x\""},
    {BYTES(GBK_NAME "\t\tfinal\treview\tleader\twest\tpapers\nA\t\t91\t0\tN\tN 0x\n" HEADER CELLS),
     "2:13: " BAD_PAPERS "\"0x\""},
    /* A header's open quote does not take in a student, even one whose own cells are wrong. */
    {BYTES("name,avg,review,cadre,west,papers,\"note\nA,91,0,N,N,0,\"\n" CELLS),
     "2:14: " BAD_QUOTE "\"\"\""},
    {BYTES("name,avg,review,cadre,west,papers,\"note,age\nA,91,0,N,N,0,6\",19\n"),
     "2:17: " WIDTH(7, "commas", 8, "A,91,0,N,N,0,6\",19") OR_DELETE("papers", 6)},
    {BYTES("1\n" ROW "1 " ROW),
     "3:1: the count says 1 student, but more follows: \"1 A 91 0 N N 0\"" WAY_OUT},
    {BYTES(HEADER "1 " ROW), "2:1: " WIDTH(6, "commas", 1, "1 A 91 0 N N 0") REFILL DELETE},
    /* A header below rows, as sort leaves it */
    {BYTES(ROW HEADER CELLS), "2:1: " LATE_HEADER},
    {BYTES(CELLS HEADER), "2:1: " LATE_HEADER},
    {BYTES("1\n" ROW HEADER), "3:1: " LATE_HEADER},
    {BYTES("1\n" ROW HEADER CELLS), "3:1: " LATE_HEADER},
    {BYTES("2\n" CELLS HEADER CELLS), "3:1: " LATE_HEADER},
    {BYTES("2\n" ROW WORDS ROW), "3:1: " LATE_HEADER},
    {BYTES("2\nA,91,0,N,N,0,\n" NOTES CELLS), "3:1: " LATE_HEADER},
    /* A second header */
    {BYTES(HEADER HEADER), "2:1: " SECOND_HEADER},
    {BYTES(HEADER CELLS HEADER CELLS), "3:1: " SECOND_HEADER},
    {BYTES("1\n" HEADER CELLS HEADER CELLS), "4:1: " SECOND_HEADER},
    {BYTES("2\n" WORDS ROW WORDS ROW), "4:1: " SECOND_HEADER},
    /* Titles */
    {BYTES("A 9x 0 N N 0\n" ROW), "1:3: final score: expected a number, found \"9x\""},
    {BYTES("name|class|avg|cadre|west|essays\n1\n" ROW),
     "1:1: the header has no column for papers (call it \"papers\")"},
    {BYTES("name|avg|class|cadre|west\n1\nA 0 0 N N\n"),
     "1:1: the header has no column for papers (call it \"papers\")"},
    {BYTES(GBK_NAME ",review,final,leader,west,papers\n,x\n1\nA,0,0,N,N,0\n"),
     "2:1: " WIDTH(6, "commas", 2, ",x") REFILL DELETE},
    {BYTES("2026 Awards\n"), "1:6: " WRAPPED(2, "2026 Awards") "final" BAD_SCORE "nothing)"},
    {BYTES(FIVE_LINES FIVE_LINES "k\n1\n" ROW), "1:1: " UNSPLIT "\"a\"" TITLE_LIMIT},
    {BYTES(FIVE_LINES FIVE_LINES ROW), "1:1: " UNSPLIT "\"a\""},
    /* A student is never a title */
    {BYTES("7," CELLS "id," HEADER "8," CELLS), "1" ABOVE("7,A,91,0,N,N,0")},
    {BYTES("A,91,0,1,0,0\nB,91,0,0,0,0\n" HEADER CELLS), "1" ABOVE("A,91,0,1,0,0")},
    {BYTES("Awards\n\n" TYPO "autumn\n" HEADER CELLS), "3" ABOVE("B,9x,0,N,N,0")},
    {BYTES(FIVE_LINES "f\ng\nh\ni\n" TYPO HEADER CELLS), "10" ABOVE("B,9x,0,N,N,0")},
    {BYTES(TYPO "1\n" HEADER CELLS), "1" ABOVE("B,9x,0,N,N,0")},
    {BYTES(TYPO "1\n1\n" HEADER CELLS), "1" ABOVE("B,9x,0,N,N,0")},
    {BYTES("7 A 91 0 1 0 0\nid " WORDS "8 " ROW), "1" ABOVE("7 A 91 0 1 0 0")},
    {BYTES("A B\t\t91\t0\t1\t0\t0\n" SPACED), "1" ABOVE("A B\\x09\\x0991\\x090\\x091\\x090\\x090")},
    /* A header is never a title */
    {BYTES(GBK_HEADER), "1:1: " NO_STUDENTS},
    {BYTES("name|avg|class\n" HEADER CELLS),
     "1:1: the header has no column for leader (call it \"leader\"), western or province (call it "
     "\"western\"), papers (call it \"papers\")"},
    {BYTES("name|final|review|leader|west|papers|average\nA|91|0|N|N|0\n"),
     "1:38: " RIVALS("final score", "final", 2, "average", 7)},
    {BYTES("name|review|final|leader|western|papers\n1\n" ROW),
     "3:1: " WIDTH(6, "bars", 1, "A 91 0 N N 0") REFILL DELETE},
    {BYTES(GBK_HEADER "1\n" ROW), "3:1: " WIDTH(6, "commas", 1, "A 91 0 N N 0") REFILL DELETE},
    {BYTES(GBK_HEADER TYPO HEADER CELLS), "2:3: final" BAD_SCORE "\"9x\""},
    {BYTES("name/review/final/leader/western/papers\n" HEADER CELLS),
     "1:1: " ALL_MISSING "; put commas between the names" IF_TITLE},
    {BYTES("姓名、班级评议、期末成绩、学生干部、西部、论文\n1\n" ROW),
     "1:1: " ALL_MISSING "; put commas between the names" IF_TITLE},
    /* Nor is what is nearly one, unless a header follows */
    {BYTES(UNKNOWN), "1:1: " ALL_MISSING IF_TITLE},
    {BYTES(UNKNOWN CELLS), "1:1: " ALL_MISSING IF_TITLE},
    {BYTES(UNKNOWN "1\n" CELLS), "1:1: " ALL_MISSING IF_TITLE},
    {BYTES("1\n" UNKNOWN CELLS), "2:1: " ALL_MISSING IF_TITLE},
    {BYTES("Awards\n" UNKNOWN "autumn\n1\n" CELLS), "2:1: " ALL_MISSING IF_TITLE},
    {BYTES(UNKNOWN "A,a,b,N,N,none\n"), "1:1: " ALL_MISSING IF_TITLE},
    {BYTES(UNKNOWN "B,91,0,1,1,0\n" HEADER CELLS), "1:1: " ALL_MISSING IF_TITLE},
    {BYTES("Pupil,Exam,\"Peer\nrating\",Officer,Region,Articles\n1\n" CELLS),
     "1:1: " ALL_MISSING IF_TITLE},
    {BYTES("name/review/final/leader/region/articles\n1\n" ROW),
     "1:1: " ALL_MISSING "; put commas between the names" IF_TITLE},
    /* Where no header may stand, such a line is a bad row. */
    {BYTES(HEADER UNKNOWN), "2:7: final" BAD_SCORE "\"Exam\""},
    {BYTES(CELLS UNKNOWN), "2:7: final" BAD_SCORE "\"Exam\""},
};

/* Each of these has one whole case before the trouble. */
static const Refusal REFUSALS_AFTER_A_CASE[] = {
    {BYTES("1\nid," HEADER "1," CELLS "2,,,,,,\n3,,,,,,\n"),
     "4:1: the count says 2 students, but 0 follow" WAY_OUT DELETE_LINE(4)},
    {BYTES("1\n" ROW "1\nB 9x 0 N N 0\n"), "4:3: final score: expected a number, found \"9x\""},
    {BYTES("1\n" ROW "1\n1\n" ROW), "3:1: the count says 1 student, but 0 follow" WAY_OUT},
    {BYTES("2\n1\n" ROW), "1:1: the count says 2 cases, but 1 follows"},
    {BYTES("2\n1\n" ROW "0\n"), "1:1: the count says 2 cases, but 1 follows"},
    {BYTES("1\n1\n" ROW "1\n" ROW), "4:1: the count says 1 case, but more follows: \"1\""},
    {BYTES("1\n" ROW "0\n1\n" ROW), "3:1: a count of 0 marks the end, but more follows"},
    {BYTES("1\n" ROW "0\x1A\nx"),
     "3:2: the control character Ctrl-Z ends a file, but text follows"},
    /* A sheet's digit flags end with its case. The fast path needs rows after the bad one. */
    {BYTES("1\n" HEADER "A,91,0,1,N,0\n4\n" ROW "B 91 0 1 N 0\n" ROW ROW),
     "6:8: leader" NEEDS_HEADER "\"1\""},
    {BYTES("1\n" HEADER "A,91,0,N,1,0\n4\n" ROW "B 91 0 N 1 0\n" ROW ROW),
     "6:10: western" NEEDS_HEADER "\"1\""},
};

static const Refusal REFUSALS_IGNORING_COUNT[] = {
    {BYTES("4\n"), "1:1: " NO_STUDENTS},
    {BYTES(HEADER CELLS "1\n" CELLS "Max,91,0,N,N,0\n"), "5:1: " PEAK_ROW("Max", "highest")},
    {BYTES(HEADER CELLS "1\nMax,91,0,0,0,0\n"), "4:10: leader" UNLIKE(A_WORD, 2, "0")},
    {BYTES("1\nA 91 0 N N\n1\n" ROW), "2:1: " WRAPPED(5, "A 91 0 N N") NO_PAPERS ")"},
    {BYTES("1\n" ROW "1\nB 91 0 0 x N\n"),
     "4:1: this row is in the province dialect, but its case must be in the classic one"},
    /* A header in another order, below a row that has its separator */
    {BYTES(CELLS SWAPPED CELLS), "2:1: " LATE_HEADER},
    {BYTES("9\n" ROW CELLS CELLS CELLS "9\n" SWAPPED CELLS), "7:1: " LATE_HEADER},
    {BYTES(CELLS "id," HEADER), "2:1: " LATE_HEADER},
    {BYTES("A;0;91;0;x;N\nname;review;final;papers;province;leader\n"), "2:1: " LATE_HEADER},
    {BYTES(ROW SWAPPED_WORDS), "2:1: " LATE_HEADER},
    {BYTES(ROW "\"name\" \"class score\" final leader western papers\n"), "2:1: " LATE_HEADER},
    {BYTES("A\t91\t0\tN\tN\t0\n" SWAPPED_WORDS), "2:1: " LATE_HEADER},
    {BYTES("A\t\t91\t0\tN\tN\t0\n" SWAPPED_TABS), "2:1: " LATE_HEADER},
    {BYTES("1 " ROW SWAPPED_WORDS), "2:1: " LATE_HEADER},
};

static void expect_refusal(const Refusal *refusal, bool ignore_count, bool has_whole_case)
{
    Buffer line = NEW_BUFFER;
    buffer_printf(&line, "%s\n", refusal->message);
    expect_about(refusal->input);
    for (size_t chunk = 0; chunk <= 1; chunk++) {
        Transcript found =
            transcribe_feed((Feed){.rest = refusal->input, .chunk = chunk}, ignore_count);
        ASSERT(!found.good);
        ASSERT_TEXT(found.messages.text, line.text.bytes);
        ASSERT((strstr(found.students.text.bytes, "-\n") != NULL) == has_whole_case);
        transcript_free(&found);
    }
    buffer_free(&line);
}

static void test_the_line_limit_holds_for_a_whole_row(void)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "id," HEADER "\"a\n");
    buffer_repeat(&input, ",A,91,0,N,N,0\n", 9000);
    const char *message =
        "2:65536: the line is longer than 65535 bytes with those that its open quote takes in";
    expect_refusal(&(Refusal){input.text, message}, false, false);
    buffer_free(&input);
}

/* The lines below the student push it out of the reader's buffer. */
static void test_a_title_is_kept_whole(void)
{
    Buffer input = NEW_BUFFER;
    buffer_repeat(&input, "x", MAX_LINE - strlen(",A,91,0,N,N,0"));
    buffer_printf(&input, "," CELLS);
    for (int line = 0; line < 3; line++) {
        buffer_repeat(&input, "y", MAX_LINE);
        buffer_printf(&input, "\n");
    }
    buffer_printf(&input, "note," HEADER "," CELLS);

    expect_refusal(&(Refusal){input.text, "1" ABOVE(X16 X16 X16 "xxxxxxxxxxxxx...")}, false, false);
    buffer_free(&input);
}

int main(void)
{
    test_a_title_is_kept_whole();
    test_the_line_limit_holds_for_a_whole_row();
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++)
        expect_refusal(&REFUSALS[i], false, false);
    for (size_t i = 0; i < COUNT_OF(REFUSALS_AFTER_A_CASE); i++)
        expect_refusal(&REFUSALS_AFTER_A_CASE[i], false, true);
    for (size_t i = 0; i < COUNT_OF(REFUSALS_IGNORING_COUNT); i++)
        expect_refusal(&REFUSALS_IGNORING_COUNT[i], true, false);
    return expect_verdict();
}
