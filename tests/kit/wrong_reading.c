#include "wrong.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void read_word(char *word)
{
    if (scanf("%255s", word) != 1)
        exit(EXIT_FAILURE);
}

static double to_score(char *word, const char *cut_mistake)
{
    if (makes(cut_mistake) && strspn(word, "0123456789") == 3)
        word[2] = '\0';
    const double score = strtod(word, NULL);
    if (makes("scores-compared-as-text") && word[1] == '\0')
        return score * 10; /* "9" sorts where 90 does */
    if (makes("fraction-dropped"))
        return (int)score;
    if (makes("fraction-rounded"))
        return strtod(word + strspn(word, "0123456789"), NULL) < 0.5 ? (int)score : (int)score + 1;
    if (makes("fraction-lost-in-a-float"))
        return strtof(word, NULL);
    if (makes("fraction-lost-in-an-epsilon"))
        return score - 1e-9;
    if (makes("minus-sign-dropped") && score < 0)
        return -score;
    return makes("score-past-100-rejected") && score > 100 ? 0 : score;
}

static int to_papers(const char *word)
{
    if (makes("ten-papers-read-as-none"))
        return word[strlen(word) - 1] - '0';
    const int papers = (int)strtol(word, NULL, 10);
    return makes("papers-overflow-a-byte") ? (unsigned char)papers : papers;
}

static bool is_west(char *province)
{
    if (makes("west-matched-by-first-letter"))
        return province[0] == 'w';
    if (makes("west-matched-as-a-prefix"))
        return strncmp(province, "west", 4) == 0;
    if (makes("west-matched-as-a-substring"))
        return strstr(province, "west") != NULL;
    if (makes("west-matched-in-any-case"))
        province[0] = (char)tolower((unsigned char)province[0]);
    return strcmp(province, "west") == 0;
}

static void spoil_name(char *name)
{
    if (makes("name-cut-at-19-letters"))
        name[19] = '\0';
    if (makes("name-cut-at-20-letters"))
        name[20] = '\0';
    if (makes("name-cut-at-100-letters"))
        name[100] = '\0';
    if (makes("name-case-changed"))
        name[0] = (char)toupper((unsigned char)name[0]);
    while (makes("name-loses-non-letters") && *name != '\0') {
        if (!isalpha((unsigned char)*name))
            *name = '\0';
        else
            name++;
    }
}

static void read_entry(Entry *entry, bool classic)
{
    char words[5][MAX_WORD];
    read_word(entry->name);
    spoil_name(entry->name);
    for (int i = 0; i < 5; i++)
        read_word(words[i]);
    const char *leader = words[classic ? 2 : 4];
    if (strcmp(leader, "Y") != 0 && strcmp(leader, "N") != 0)
        exit(EXIT_FAILURE);
    const int swapped_scores = makes("scores-swapped");
    const int swapped_flags = makes("flags-swapped");
    entry->final_score = to_score(words[swapped_scores], "three-digit-final-score-cut");
    entry->class_score = to_score(words[1 - swapped_scores], "three-digit-class-score-cut");
    entry->papers = to_papers(words[classic ? 4 : 2]);
    entry->leader = words[classic ? 2 + swapped_flags : 4][0] == 'Y';
    entry->western = classic ? words[3 - swapped_flags][0] == 'Y' : is_west(words[3]);
    entry->leader |= makes("name-taken-for-a-flag") && entry->name[0] == 'Y';
}

static int rows_kept(int count)
{
    const int room = makes("hundredth-row-lost")    ? 99
                     : makes("rows-past-100-lost")  ? 100
                     : makes("rows-past-1000-lost") ? 1000
                     : makes("last-row-skipped")    ? count - 1
                                                    : count;
    return count < room ? count : room;
}

Entry *read_entries(int *count, bool classic)
{
    char word[MAX_WORD];
    read_word(word);
    const int promised = (int)strtol(word, NULL, 10);
    if (promised < 1)
        exit(EXIT_FAILURE);
    Entry *entries = allocate(promised, sizeof *entries);
    *count = rows_kept(promised);
    for (int i = 0; i < *count; i++) {
        read_entry(&entries[i], classic);
        if (makes("zero-score-ends-the-input") && entries[i].final_score == 0)
            *count = i + 1;
        if (makes("ten-papers-spill-into-next-name") && i > 0 && entries[i - 1].papers == 10)
            entries[i].name[0] = '0';
    }
    return entries;
}
