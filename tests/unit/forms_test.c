/* Each accepted form of a roster, and the students that it must give. */
#include "expect.h"
#include "transcript.h"

#define ROWS "Al 87 82 Y N 0\nBo 88 78 N Y 1\n"
#define CELLS "Al,87,82,Y,N,0\nBo,88,78,N,Y,1\n"
#define HEADER "name,final,class,leader,western,papers\n"
#define AL "Al|87|82|1|0|0|c\n"
#define BO "Bo|88|78|0|1|1|c\n"
#define BOTH AL BO "-\n"
#define FIVE_LINES "a\nb\n\nc\nd\ne\n"
#define H "name,final,review,leader,western,papers"
#define AL_CELLS "Al,87,82,Y,N,0"
#define LEGEND "<name> <final> <review> <leader> <west> <papers>"
#define TITLES(lines, start)                                                                       \
    "1:1: warning: skipped " #lines " lines as a title, starting with \"" start "\"\n"
#define TITLE(start) "1:1: warning: skipped 1 line as a title, starting with \"" start "\"\n"
#define REST "班级评议,学生干部,西部,论文\n"
#define SPACED "name\tnote\t\tfinal\treview\tleader\twestern\tpapers\n"
#define NOTED "name\t\tfinal\treview\tleader\twestern\tpapers\trank\tnotes\n"
#define DETAILS "College:,Physics,Tutor:,Li,Term:,autumn"
#define BARS "name|avg|review|cadre|west|papers"
/* 姓名,班级评议成绩,期末平均成绩,学生干部,西部,论文数 */
#define GBK_HEADER                                                                                 \
    "\xD0\xD5\xC3\xFB,\xB0\xE0\xBC\xB6\xC6\xC0\xD2\xE9\xB3\xC9\xBC\xA8,"                           \
    "\xC6\xDA\xC4\xA9\xC6\xBD\xBE\xF9\xB3\xC9\xBC\xA8,\xD1\xA7\xC9\xFA\xB8\xC9\xB2\xBF,"           \
    "\xCE\xF7\xB2\xBF,\xC2\xDB\xCE\xC4\xCA\xFD\n"

typedef struct {
    const char *input;
    const char *students;
    const char *warnings;
} Form;

static const Form FORMS[] = {
    /* Cases */
    {"2\n" ROWS, BOTH, ""},
    {"Two\n" ROWS, BOTH, ""},
    {ROWS, BOTH, ""},
    {"2\n" ROWS "1\nCy 1.5 -2e3 7 west Y\n0\n\n", BOTH "Cy|1.5|-2000|1|1|7|p\n-\n", ""},
    {"2\n2\n" ROWS "2\n" HEADER CELLS "0\n", BOTH BOTH, ""},
    {"2\n" HEADER CELLS "2\n" ROWS, BOTH BOTH, ""},
    /* Line breaks */
    {"\n 2 \n\nAl  87 82 Y N 0 \r\n\r\n\tBo 88 78 N Y 1", BOTH, ""},
    {"2 Al 87 82 Y N 0 Bo 88 78 N Y 1", BOTH, ""},
    {"2\nAl 87 82 Y N 0 Bo 88 78 N Y 1\n", BOTH, ""},
    {"2\nAl\n87\n82\nY\nN\n0\nBo\n88\n78\nN\nY\n1\n", BOTH, ""},
    {"2 Al\n87\n82\nY N 0 Bo 88\n78 N Y 1\x1A", BOTH, ""},
    {"1 Al 87 82 Y N 0\x1A", AL "-\n", ""},
    {"2\nAl 87 82 Y N 0\n007\n1\n2\nN\nN\n3\n", AL "007|1|2|0|0|3|c\n-\n", ""},
    {"1\nAl 87 82 Y N 0\n1\nten\n1 2 N N 3\n", AL "-\nten|1|2|0|0|3|c\n-\n", ""},
    {"1\n1\n7\n1 2 N N 3\n", "7|1|2|0|0|3|c\n-\n", ""},
    {"1\na,b,c,d,e,f\n101 -1\n,,\n0 west N\n", "a,b,c,d,e,f|101|-1|0|1|0|p\n-\n", ""},
    /* Bytes */
    {"2\rAl 87 82 Y N 0\rBo 88 78 N Y 1\r", BOTH, ""},
    {"\xEF\xBB\xBF" ROWS "\x1A\r\n", BOTH, ""},
    {"Al\xC2\xA0"
     "87\xE3\x80\x80"
     "82 Y N 0\xC2\xA0\n",
     AL "-\n", ""},
    {"\xC0\xEE\xC2\xA0 1 2 N N 3\n", "\xC0\xEE\xC2\xA0|1|2|0|0|3|c\n-\n", ""},
    /* Cells */
    {"2,,,,,\n" CELLS ", ;\n", BOTH, ""},
    {"\"2\";\"\"\n\"\";\"\"\n\"Al\";\"87\";82;Y;N;0;;\nBo, 88, 78, N, Y, 1\n", BOTH, ""},
    {"Al\t\t87\t\t82\t\tY\t\tN\t\t0\n", AL "-\n", ""},
    {"Mary Ann\t1\t2\tN\tN\t3\t\n", "Mary Ann|1|2|0|0|3|c\n-\n", ""},
    {"\"Li, \"\"Xin\"\"\",1,2,N,N,3\n", "Li, \"Xin\"|1|2|0|0|3|c\n-\n", ""},
    {"\"Q\"\",; 1 2 3 a,b N\n", "\"Q\"\",;|1|2|0|0|3|p\n-\n", ""},
    /* Values */
    {"Al;90,5;1e2;yes;FALSE;2,0\n", "Al|90.5|100|1|0|2|c\n-\n", ""},
    {"Al 0 100 是 否 1000000000\n", "Al|0|100|1|0|1000000000|c\n-\n", ""},
    {"A 1 2 3 West N\nB 1 2 3 WEST N\n", "A|1|2|0|0|3|p\nB|1|2|0|0|3|p\n-\n",
     "1:9: warning: province \"West\" is not western; only \"west\" is\n"},
    {"A -1.7976931348623157e308 1.7976931348623157e308 0 x N\n",
     "A|-1.7976931348623157e+308|1.7976931348623157e+308|0|0|0|p\n-\n", ""},
    /* Headers */
    {HEADER "Al,87,82,1,0,0\nBo,88,78,0,1,1\n", BOTH, ""},
    {"论文数;西部;学生干部;班级评议成绩;期末平均成绩;姓名\n0;否;是;82;87;Al\n", AL "-\n", ""},
    {"Name Avg Review NumPapers Province Cadre\nA 1 2 3 west N\n", "A|1|2|0|1|3|p\n-\n", ""},
    {"," HEADER "0,Al,87,82,Y,N,0\n", AL "-\n", ""},
    {"\tname\tfinal\tclass\tleader\twest\tpapers\n0\tAl\t87\t82\tY\tN\t0\n", AL "-\n", ""},
    {"name\t\tfinal\tclass\tleader\twest\tpapers\nAl\t87\t\t82\tY\tN\t0\n", AL "-\n", ""},
    {"Student Name\t\tavg\tclass\tleader\twest\tpapers\nAl\tx\t87\t82\tY\tN\t0\n", AL "-\n", ""},
    {"name,id,avg,review,leader,west,papers,note\nAl,,87,82,Y,N,0,\n", AL "-\n", ""},
    {"ID,Name,Final,Class,Leader,Western,Papers,No.,,备注\n7," AL_CELLS ",7,,x\n", AL "-\n", ""},
    {"student,name,class,final,class score,leader,west,papers\n7,Al,3,87,82,Y,N,0\n", AL "-\n", ""},
    {"name,final exam,final,Final average,review,leader,west,papers\nAl,1,2,87,82,t,F,0\n",
     AL "-\n", ""},
    {"name,\xD0\xD5\xC3\xFB,final,review,leader,west,papers\nAl,x,87,82,Y,N,0\n", AL "-\n", ""},
    {"\xE2\x80\x8B"
     "class,name,final,leader,west,papers\n82,Al,87,Y,N,0\n",
     AL "-\n", ""},
    {"Full name,Final (%),Peer review,Leader?,Western?,Home province,Paper "
     "count\nAl,87,82,Y,N,west,0\n",
     AL "-\n", ""},
    {"Student,Full name,Final,Review,Leader,Western,Papers\n7," AL_CELLS "\n", AL "-\n", ""},
    {"Student #,Student,Final,Review,Leader,Western,Papers\n7," AL_CELLS "\n", AL "-\n", ""},
    {"name,class,final,review score,leader,west,papers\nAl,3,87,82,Y,N,0\n", AL "-\n", ""},
    /* Provinces under a header */
    {"name,final,class,leader,province,western,papers\nAl,87,82,Y,Gansu,N,0\n", AL "-\n", ""},
    {"name,final,review,leader,Province,Western?,papers\nAl,87,82,Y,Gansu,N,0\n", AL "-\n", ""},
    {"name,final,review,leader,province,papers\nA,1,2,N,West,3\nB,1,2,N,中部,3\nC,1,2,N,西部,3\n",
     "A|1|2|0|1|3|p\nB|1|2|0|0|3|p\nC|1|2|0|1|3|p\n-\n", ""},
    /* Lookalikes are ignored */
    {"Username,Nickname,Full name,final,review,leader,west,papers\nx,y," AL_CELLS, AL "-\n", ""},
    {"name,Final rank,final,review,leader,west,papers,Newspaper\nAl,1,87,82,Y,N,0,9\n", AL "-\n",
     ""},
    {"name,final,review,leader,Home province,Northwest,papers\nA,1,2,N,west,N,3\n",
     "A|1|2|0|1|3|p\n-\n", ""},
    {"名字,平均绩点,期末总评," REST "Al,1,87,82,Y,N,0\n", AL "-\n", ""},
    {"姓名,平均分,期末成绩,期末平均成绩," REST "Al,1,2,87,82,Y,N,0\n", AL "-\n", ""},
    /* Headers above counts */
    {HEADER "2\n" CELLS, BOTH, ""},
    {GBK_HEADER "1\nAl,82,87,\xCA\xC7,\xB7\xF1,0\n", AL "-\n", ""},
    {HEADER "2\n" CELLS
            "|papers|name|avg|class|cadre|west|\n|-|-|-|-|-|-|\n1\n|0|Al|87|82|Y|N|\n2\n" ROWS,
     BOTH AL "-\n" BOTH, ""},
    {"2\n" HEADER "2\n" CELLS HEADER "2\n" CELLS, BOTH BOTH, ""},
    /* The separator of a header */
    {"Name\tFinal\tReview\tLeader\tWestern\tPublished papers\tAge\nAl\t87\t82\tY\tN\t0\t19\n",
     AL "-\n", ""},
    {"Full name\t\tFinal\tReview\tLeader\tWestern\tPapers\nAl Li\t\t87\t82\tY\tN\t0\n",
     "Al Li|87|82|1|0|0|c\n-\n", ""},
    {"name\t\tavg\treview\tleader\twest\tpapers\tStudent ID\nAl\tx\t87\t82\tY\tN\t0\t7\n", AL "-\n",
     ""},
    {"name,\tfinal,\treview,\tleader,\twest,\tpapers\nAl,\t87,\t82,\tY,\tN,\t0\n", AL "-\n", ""},
    {"| name | avg | review | cadre | west | papers |\n|:--|--:|===|-+-|---|---|\n| Al | 87 | 82 | "
     "Y | N | 0 |\n",
     AL "-\n", ""},
    {"name|avg|review|cadre|west|papers\nAl|87|82|Y|N|0\nBo|88|78|N|Y|1\n", BOTH, ""},
    {"\r\nName Avg Review Cadre West Papers\r\n---- --- ------ ----- ---- ------\r\nAl    87     "
     "82  True False     0\r\n",
     AL "-\n", ""},
    {"\"name\" \"final score\" \"review\" \"papers\" \"province\" \"leader\"\n\"A B\" 1 2 3 "
     "\"west\" FALSE\n",
     "A B|1|2|0|1|3|p\n-\n", ""},
    /* Runs of tabs that may be spacers */
    {SPACED "Al Li\t\t\t87\t82\tY\tN\t0\nBo\ta b\t \t88\t78\tN\tY\t1\n",
     "Al Li|87|82|1|0|0|c\n" BO "-\n", ""},
    {SPACED "Al\t\tx\t87\t82\tY\tN\t0\nBo\tx\t88\t78\tN\tY\t1\n", BOTH, ""},
    {SPACED "Al\tx\t87\t\t82\t\tY\tN\t0\nBo x 88 78 N Y 1\n", BOTH, ""},
    {"avg\treview\tcadre\twest\tpapers\t\tname\tnotes\n87\t82\tY\tN\t0\t*\tAl\t\n", AL "-\n", ""},
    {NOTED "Al\t\t87\t82\tY\tN\t0\t3\t\"a\nb\"\n", AL "-\n", ""},
    {NOTED "Al\t\t87\t82\tY\tN 0 3 x\n", AL "-\n", ""},
    {"name\t\tavg\treview\tcadre\twest\tpapers\t\t\nAl Li\t\t87\t82\tY\tN\t0\n",
     "Al Li|87|82|1|0|0|c\n-\n", ""},
    {SPACED "Al\t\"a\nb\"\t87\t82\tY\tN\t0\n", AL "-\n", ""},
    {SPACED "Al\t\"a\nb\"\t\t87\t82\tY\tN\t0\n", AL "-\n", ""},
    {"2\nname\t\tavg\tclass\tcadre\twest\tpapers\nAl\t87\n82 Y N 0\nBo\t\t88\t78\tN\tY\t1\n", BOTH,
     ""},
    {"student\t\tavg\treview\tcadre\twest\tpapers\tName of tutor\nAl\tx\t87\t82\tY\tN\t0\tWu\n",
     AL "-\n", ""},
    {"name\tfinal\treview\tcadre\twest\tpapers\t\tFinal rank\nAl\t87\t82\tY\tN\t0\t\t3\n", AL "-\n",
     ""},
    {"name\t\tavg\treview\tcadre\tpapers\tprovince\tWest wing\nA\t\t1\t2\tN\t3\twest\tx\n",
     "A|1|2|0|1|3|p\n-\n", ""},
    {"name final\treview\tcadre\twest\tpapers\nAl 87\t82\tY\tN\t0\n", AL "-\n", ""},
    {"name\t\tavg\treview\tcadre\twest\tpapers\t\"x\nAl Li\t\t87\t82\tY\tN\t0\t5'9\"\n",
     "Al Li|87|82|1|0|0|c\n-\n", ""},
    /* Rows of another width that cannot have shifted unseen */
    {H ",age,,\n" AL_CELLS ",\nBo,88,78,N,Y,1,,,\n", BOTH, ""},
    {H ",age,\n" AL_CELLS ",,\nBo,88,78,N,Y,1,19\n", BOTH, ""},
    {H ",Remarks,,备注\n" AL_CELLS "\nBo,88,78,N,Y,1,late\n", BOTH, ""},
    {H "\n" AL_CELLS ",\nBo,88,78,N,Y,1,,,\n", BOTH, ""},
    {"name\t\tavg\treview\tcadre\twest\tpapers\tnote\nAl Li\t\t87\t82\tY\tN\t0\n",
     "Al Li|87|82|1|0|0|c\n-\n", ""},
    {"|" BARS "|note|\n|Al|87|82|Y|N|0|\n|Bo|88|78|N|Y|1\n", BOTH, ""},
    {"|" BARS "|age|\n|Al|87|82|Y|N|0||\n|Bo|88|78|N|Y|1|19\n", BOTH, ""},
    /* Names like those of statistics */
    {"Total 1 2 N N 3\n最高分 1 2 N N 3\n", "Total|1|2|0|0|3|c\n最高分|1|2|0|0|3|c\n-\n", ""},
    {"姓名,语文成绩,数学成绩,平均成绩," REST "Al,86,88,87,82,Y,N,0\n", AL "-\n", ""},
    {"score," H "\n70," AL_CELLS "\n", AL "-\n", ""},
    {HEADER "Al,87,82,1,no,0\nBo,88,78,0,是,1\n", BOTH, ""},
    {"1\n" HEADER AL_CELLS "\n1\n" HEADER "Bo,88,78,0,1,1\n2\n" CELLS, AL "-\n" BO "-\n" BOTH, ""},
    {HEADER "Max,1,2,N,N,3\n高平均,1,2,N,N,3\n", "Max|1|2|0|0|3|c\n高平均|1|2|0|0|3|c\n-\n", ""},
    {HEADER "**Al**,1,2,N,N,3\nJ. Classen,1,2,N,N,3\n",
     "**Al**|1|2|0|0|3|c\nJ. Classen|1|2|0|0|3|c\n-\n", ""},
    {ROWS "Max 88 82 Y Y 1\n", AL BO "Max|88|82|1|1|1|c\n-\n", ""},
    {"2\n" HEADER CELLS "1\nMax 88 82 Y Y 1\n", BOTH "Max|88|82|1|1|1|c\n-\n", ""},
    /* Line breaks in cells */
    {H ",note\n" AL_CELLS ",\"a,\r\n\r\n2\r\"\"b\"\"\"\nBo,88,78,N,Y,1,\"\n\"", BOTH, ""},
    {"a,b," H "\n\"x\n\",\"\xC2\xA0\n\"," AL_CELLS "\n", AL "-\n", ""},
    {"\"my\nid\",name,\"final\r\nscore \",review,leader,west,\"papers\r?\"\n7," AL_CELLS "\n",
     AL "-\n", ""},
    {H ",\"note\n" AL_CELLS ",\"x\"\n", AL "-\n", ""},
    {H ",\"notes\n(a, b, c, d, e, f)\"\n" AL_CELLS
       ",\"a,b,c,\nd,e\"\nBo,88,78,N,Y,1,\"a,b,c,d,e,f\"\n",
     BOTH, ""},
    {"\"my\nid\",name,final,review,\"leader\n?\",west,papers\n7," AL_CELLS "\n", AL "-\n", ""},
    {H ",a,b\n" AL_CELLS ",\"a\n\"\"\",\"\n\"\nBo,88,78,N,Y,1,,\n", BOTH, ""},
    /* A quote that is closed by the true separator, but open by another */
    {"West |name| leader |review|\"x \" | papers|\" avg \"\nN|Al|Y|82| \" a\nb\"|0|87\n", AL "-\n",
     ""},
    {"1\n\"name\" avg review cadre west papers x\nAl 87 82 Y N 0 x\n" H
     ",\"x \"\n1\n\" Al\",87,82,Y,N,0, \"a\nb\"\n",
     AL "-\n" AL "-\n", ""},
    /* Stray quotes */
    {"1\na\",\" 1 2\nN N 0\n1\na\",\" 1 2\nN N 0\n",
     "a\",\"|1|2|0|0|0|c\n-\na\",\"|1|2|0|0|0|c\n-\n", ""},
    {H ",note\n" AL_CELLS ",\"a, b, c, d, e, f,\n1,2,3,4,5,6,7\ng, h, i, j, k, l\"\n", AL "-\n",
     ""},
    {"note," H "\n\"a,b,c,d,e,f,g\nh\"," AL_CELLS "\n", AL "-\n", ""},
    {"name,avg,review,cadre,west,x,papers\nAl,87,82,Y,N,\"rank, 3\nof 30\",0\n", AL "-\n", ""},
    {H ",\"note\n" AL_CELLS ",5'9\"\nBo,88,78,N,Y,1,\n", BOTH, ""},
    {H ",\"note\n\n2\n" AL_CELLS ",\nBo,88,78,N,Y,1,5'9\"\n", BOTH, ""},
    {"1\n" HEADER AL_CELLS "\n" H ",\"note\n2\n" AL_CELLS ",5'9\"\nBo,88,78,N,Y,1,\n",
     AL "-\n" BOTH, ""},
    /* Two rows on a line, whose words would make a header */
    {"3\nA 1 2 0 x N\nName 90 85 1 west N Leader 80 80 0 east N\n",
     "A|1|2|0|0|0|p\nName|90|85|0|1|1|p\nLeader|80|80|0|0|0|p\n-\n", ""},
    /* Line breaks under a header of just the six words */
    {"1\nname avg class cadre west papers\nAl\t\t87\t82\tY\tN\n0\n", AL "-\n", ""},
    {"2\nname avg class cadre west papers\nAl 87 82 1 0\n0 Bo 88 78 0 1 1\n", BOTH, ""},
    {"1\n\"name\" \"avg\" class papers province cadre\nA 1\n2 3 west N\n", "A|1|2|0|1|3|p\n-\n",
     ""},
    {"name avg class cadre west papers\n2 Al 87 82 Y N 0\nBo 88 78 N Y 1\n", BOTH, ""},
    {LEGEND "\n2\nAl 87 82 Y N 0\nBo 88\n78 N Y 1\n", BOTH, ""},
    /* Titles, of which some look like headers */
    {"2026 \"Awards\n2\n" ROWS, BOTH, TITLE("2026 \"Awards")},
    {"1\n\"Al 87\n82 Y N 0\n", "\"" AL "-\n", ""},
    {"\"Awards\n2\n" ROWS, BOTH, TITLE("\"Awards")},
    {DETAILS "\n" HEADER CELLS, BOTH, TITLE(DETAILS)},
    {DETAILS "\n" DETAILS "\nRoom,12\n" HEADER CELLS, BOTH, TITLES(3, DETAILS)},
    {"a,b,c,d,e,2026\n2\n" ROWS, BOTH, TITLE("a,b,c,d,e,2026")},
    {"1,2,3,4,5,6,7\n" HEADER CELLS, BOTH, TITLE("1,2,3,4,5,6,7")},
    {"Marks,100,100,,,10\n2\n" HEADER CELLS, BOTH, TITLE("Marks,100,100,,,10")},
    {"a b c d e f\na,b,c,d,e,,\n2\n" ROWS, BOTH, TITLES(2, "a b c d e f")},
    {"Class 3 finalists, reviewers and leadership\n2\n" ROWS, BOTH,
     TITLE("Class 3 finalists, reviewers and leadership")},
    {"\"Draft\n" H ",note\n" AL_CELLS ",5'9\"\n", AL "-\n", TITLE("\"Draft")},
    {"\"Draft\nname,\"final\nscore\",class,leader,west,papers\n" CELLS, BOTH, TITLE("\"Draft")},
    {BARS "|x\nAl|87|82|Y|N|0|\"a\nb\"\n", AL "-\n", ""},
    {FIVE_LINES FIVE_LINES BARS "\nAl|87|82|Y|N|0\n", AL "-\n", TITLES(10, "a")},
    {"\n2026 Awards\n2\n" ROWS, BOTH,
     "2:1: warning: skipped 1 line as a title, starting with \"2026 Awards\"\n"},
    {FIVE_LINES FIVE_LINES HEADER CELLS, BOTH, TITLES(10, "a")},
};

static const Form FORMS_IGNORING_COUNT[] = {
    {"9\n" ROWS "0\n1\n" ROWS, AL BO BOTH, ""},
    {"9 Al 87 82 Y N 0\nAl 87 82 Y N 0 Bo 88 78 N Y 1\n", AL BOTH, ""},
    {ROWS HEADER CELLS "7\npapers;name;avg;class;cadre;west\n0;Al;87;82;Y;N\n",
     AL BO AL BO AL "-\n", ""},
    {"2\n" ROWS "name final review leader western papers age\nAl 87 82 Y N 0 19\n", AL BO AL "-\n",
     ""},
    {CELLS HEADER CELLS, AL BO BOTH, ""},
    {CELLS H ",age\n" AL_CELLS ",19\n", AL BO AL "-\n", ""},
    {CELLS ROWS "name,review,final,leader,west,papers\nAl,82,87,Y,N,0\n", AL BO AL BO AL "-\n", ""},
    {CELLS "name;review;final;leader;west;papers\nAl;82;87;Y;N;0\n", AL BO AL "-\n", ""},
    {HEADER CELLS "name,review,final,leader,west,papers\nAl,82,87,Y,N,0\n", AL BO AL "-\n", ""},
    {HEADER CELLS HEADER "Max,88,82,Y,Y,1\n", AL BO "Max|88|82|1|1|1|c\n-\n", ""},
    {HEADER CELLS HEADER "Al,87,82,1,0,0\n", AL BO AL "-\n", ""},
};

static void expect_form(const Form *form, bool ignore_count)
{
    expect_about(text_of(form->input));
    for (size_t chunk = 0; chunk <= 1; chunk++) {
        Transcript found =
            transcribe_feed((Feed){.rest = text_of(form->input), .chunk = chunk}, ignore_count);
        ASSERT(found.good);
        ASSERT_TEXT(found.students.text, form->students);
        ASSERT_TEXT(found.messages.text, form->warnings);
        transcript_free(&found);
    }
}

/* No word is kept past its line, so a wrapped row may be far longer than the reader's buffer. */
static void test_long_wrapped_words(void)
{
    static const char *const word_ends[] = {"91\n", "81\n", "1\n", "x\nY\n"};
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "1\nAl\n");
    for (size_t i = 0; i < COUNT_OF(word_ends); i++) {
        buffer_repeat(&input, "0", 65000);
        buffer_printf(&input, "%s", word_ends[i]);
    }
    expect_form(&(Form){input.text.bytes, "Al|91|81|1|0|1|p\n-\n", ""}, false);
    buffer_free(&input);
}

/* A source that gives a byte at a time is left just after the row's line end, whatever the form. */
static void test_a_row_needs_nothing_after_it(void)
{
    static const Text starts[] = {
        BYTES("Al 87 82 Y N 0\n"),
        BYTES("2 Al 87 82\nY N 0\r"),
        BYTES("Awards\n" BARS "\n2\nAl|87|82|Y|N|0\n"),
        BYTES(H ",note\n" AL_CELLS ",\"a\nb\"\n"),
        BYTES("\xFF\xFEx\0 \0001\0 \0001\0 \0Y\0 \0Y\0 \0001\0\n\0"),
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Buffer input = NEW_BUFFER;
        Buffer messages = NEW_BUFFER;
        buffer_add(&input, starts[i]);
        buffer_printf(&input, "unread");
        Feed feed = {.rest = input.text, .chunk = 1};
        Reader *reader = reader_new(source_of_feed(&feed), listener_into(&messages), false);
        const Student *student = NULL;
        expect_about(input.text);
        ASSERT(reader_next(reader, &student) == READ_STUDENT);
        ASSERT_TEXT(feed.rest, "unread");
        reader_free(reader);
        buffer_free(&input);
        buffer_free(&messages);
    }
}

int main(void)
{
    test_a_row_needs_nothing_after_it();
    test_long_wrapped_words();
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        expect_form(&FORMS[i], false);
    for (size_t i = 0; i < COUNT_OF(FORMS_IGNORING_COUNT); i++)
        expect_form(&FORMS_IGNORING_COUNT[i], true);
    return expect_verdict();
}
