/* A source of any bytes as a source of 8-bit text. It hides UTF-16, and refuses workbooks. */
#ifndef SCHOLAR_READER_DECODE_H
#define SCHOLAR_READER_DECODE_H

#include "scholar/source.h"
#include "scholar/text.h"

/* The state of decoding one source. Its members are for decode.c alone. */
typedef struct {
    Source raw;
    bool raw_has_ended;
    const char *failure; /* why `raw` could not be read, or NULL */
    const char *flaw;    /* why its bytes are not text, or NULL */
    enum { FORM_UNSEEN, FORM_8_BIT, FORM_UTF16_LE, FORM_UTF16_BE } form;
    Text unread; /* the part of `block` that is not yet decoded */
    Text ready;  /* text that is not yet handed out */
    char block[4096];
    char character[MAX_CHARACTER];
} Decoder;

/* A source that gives UTF-16 from `raw` as UTF-8, byte order mark included, and other text as it
 * is. A call to it waits for one character at most, and returns 0 when it fails. `decoder` must
 * outlive it. */
Source decoder_start(Decoder *decoder, Source raw);

/* Why the decoder's source ended early, at bytes that are not text; NULL if it did not. Ask only
 * once that source has ended. */
const char *decoder_flaw(const Decoder *decoder);

/* "UTF-16" or "UTF-8": what a byte order mark in the text was written in. */
const char *decoder_encoding(const Decoder *decoder);

#endif
