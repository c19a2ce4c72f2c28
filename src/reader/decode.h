/* A source of any bytes as a source of 8-bit text. It hides UTF-16, and refuses workbooks. */
#ifndef SCHOLAR_READER_DECODE_H
#define SCHOLAR_READER_DECODE_H

#include "scholar/source.h"
#include "scholar/text.h"

/* The state of decoding one source. Its members are for decode.c alone. */
typedef struct {
    Source raw;
    bool raw_has_ended;
    const char *failure;
    const char *flaw;
    enum { FORM_UNSEEN, FORM_8_BIT, FORM_UTF16_LE, FORM_UTF16_BE } form;
    Text unread; /* the part of `block` that is not yet decoded */
    Text ready;  /* text that is not yet handed out */
    char block[4096];
    char character[MAX_CHARACTER];
} Decoder;

/* A source that gives UTF-16 from `raw` as UTF-8, byte order mark included, and other text as it
 * is. It waits for one character at most, returns 0 when it fails, and views `decoder`. */
Source decoder_start(Decoder *decoder, Source raw);

/* Once that source has ended: why the rest of the input is not text, or NULL. */
const char *decoder_flaw(const Decoder *decoder);

/* "UTF-16" or "UTF-8": what a byte order mark in the text was written in. */
const char *decoder_encoding(const Decoder *decoder);

#endif
