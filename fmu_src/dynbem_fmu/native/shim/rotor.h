/* One rotor's data. rotor_source.py writes the definition; the rest of the shim never changes. */
#pragma once

#include <stddef.h>

typedef enum { INPUT, PARAMETER, STATE, RESULT } Role;

typedef struct {
    const char *name; /* NULL at a free place of the table */
    unsigned reference;
    unsigned slot; /* in Instance.values */
    Role role;
    double nominal;
} Variable;

typedef struct {
    int status;
    const char *text; /* NULL ends the list */
} Message;

typedef struct {
    const char *guid;
    bool model_exchange;
    const double *constants;
    const double *defaults;    /* the values that come before at.initial_inputs */
    const double *nominals;    /* of the states */
    const Variable *variables; /* a hash table by value reference, with linear probing */
    unsigned variable_mask;
    const Message *messages;
    struct {
        size_t inputs, parameters, starts, initial_inputs, outputs, rates, state, end;
    } at; /* where each region starts in Instance.values */
    size_t n_inputs, n_states, work_size;
} Rotor;

extern const Rotor rotor;
