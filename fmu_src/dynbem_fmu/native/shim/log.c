/* Messages to the host. Errors are logged whether or not debug logging is on. */
#include "instance.h"

enum { MESSAGE_SIZE = 512 };

/* The logger reads its message as a printf format in which # marks a value reference. */
static size_t append_escaped(char *message, size_t length, const char *text) {
    for (; *text && length < MESSAGE_SIZE - 3; text++) {
        if (*text == '%' || *text == '#') message[length++] = *text;
        message[length++] = *text;
    }
    return length;
}

static void tell_host(const Instance *instance, fmi2Status status, const char *subject,
                      const char *text) {
    if (!instance || !instance->logger) return;
    char message[MESSAGE_SIZE];
    size_t length = append_escaped(message, 0, subject);
    if (length) message[length++] = ' ';
    message[append_escaped(message, length, text)] = '\0';
    const char *category = status == fmi2Error ? "logStatusError" : "logAll";
    instance->logger(instance->environment, instance->name, status, category, message);
}

void note(const Instance *instance, const char *subject, const char *text) {
    tell_host(instance, fmi2OK, subject, text);
}

fmi2Status fail(const Instance *instance, const char *subject, const char *reason) {
    tell_host(instance, fmi2Error, subject, reason);
    return fmi2Error;
}

fmi2Status fail_null(const Instance *instance, const char *function) {
    return fail(instance, function, "was given a null pointer");
}

fmi2Status fail_reference(const Instance *instance, unsigned reference, const char *reason) {
    char subject[32] = "value reference ";
    size_t end = strlen(subject);
    for (unsigned rest = reference / 10; rest; rest /= 10) end++;
    do subject[end--] = (char)('0' + reference % 10);
    while (reference /= 10);
    return fail(instance, subject, reason);
}
