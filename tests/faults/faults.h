/* Included ahead of every file in src, this hands the program's dealings with the system to
 * faults_test.c. Each function stands in for the one that it is named after. */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include <stdio.h>
#include <stdlib.h>

extern FILE *faulty_stdin;
extern FILE *faulty_stdout;
extern FILE *faulty_stderr;

void *faulty_malloc(size_t size);
void *faulty_calloc(size_t count, size_t size);
void *faulty_realloc(void *memory, size_t size);
void faulty_free(void *memory);
FILE *faulty_fopen(const char *path, const char *mode);
int faulty_fclose(FILE *stream);
size_t faulty_fread(void *buffer, size_t size, size_t count, FILE *stream);
size_t faulty_fwrite(const void *buffer, size_t size, size_t count, FILE *stream);
int faulty_fprintf(FILE *stream, const char *format, ...);
int faulty_fflush(FILE *stream);
int faulty_ferror(FILE *stream);
int faulty_main(int argc, char **argv);

#ifdef REPLACE_WITH_FAULTY
#undef stdin
#undef stdout
#undef stderr
#undef fread
#undef fwrite
#undef fprintf
#undef ferror
#define stdin faulty_stdin
#define stdout faulty_stdout
#define stderr faulty_stderr
#define malloc faulty_malloc
#define calloc faulty_calloc
#define realloc faulty_realloc
#define free faulty_free
#define fopen faulty_fopen
#define fclose faulty_fclose
#define fread faulty_fread
#define fwrite faulty_fwrite
#define fprintf faulty_fprintf
#define fflush faulty_fflush
#define ferror faulty_ferror
#define main faulty_main
#endif

#endif
