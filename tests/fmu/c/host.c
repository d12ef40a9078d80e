/* A host with no Python: host LIBRARY GUID CYCLES STEPS
   Each cycle loads the library, runs both interfaces and unloads it. The last prints its results. */
#include <stdarg.h>
#include <stdlib.h>

#include "fmi2FunctionTypes.h"

#ifdef _WIN32
int printf(const char *, ...), vprintf(const char *, va_list), FreeLibrary(void *);
void *LoadLibraryA(const char *), *GetProcAddress(void *, const char *);
#define dlopen(path, flags) LoadLibraryA(path)
#define dlsym GetProcAddress
#define dlclose FreeLibrary
static void print_usage(void) {}
#else
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

/* The pages mapped, and the first free file descriptor. */
static void print_usage(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    fscanf(file, "%ld", &pages);
    printf("usage %ld %d\n", pages, fileno(file));
    fclose(file);
}
#endif

#define CALL(name, ...) ((fmi2##name##TYPE *)dlsym(library, "fmi2" #name))(__VA_ARGS__)
#define MUST(name, ...) must(CALL(name, __VA_ARGS__) == fmi2OK, #name)

enum { COLLECTIVE = 0, V_HUB_X = 4, RATE_Q = 20, FIRST_OUTPUT = 200, N_OUTPUTS = 16 };

static const fmi2ValueReference inputs[] = {COLLECTIVE, V_HUB_X, RATE_Q};
static void *library;
static int printing;

static void must(int succeeded, const char *what) {
    if (succeeded) return;
    printf("failed %s\n", what);
    exit(1);
}

static void logger(void *environment, fmi2String name, fmi2Status status, fmi2String category,
                   fmi2String format, ...) {
    if (!printing) return;
    va_list arguments;
    va_start(arguments, format);
    printf("log ");
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
}

static void print_outputs(fmi2Component rotor, const char *label) {
    for (fmi2ValueReference reference = FIRST_OUTPUT; reference < FIRST_OUTPUT + N_OUTPUTS;
         reference++) {
        double value;
        MUST(GetReal, rotor, &reference, 1, &value);
        if (printing) printf("%s %.17g\n", label, value);
    }
}

static fmi2Component start(const char *guid, fmi2Type type) {
    fmi2CallbackFunctions callbacks = {logger}; /* on the stack, so the FMU must copy it */
    fmi2Component rotor = CALL(Instantiate, "rotor", type, guid, NULL, &callbacks, 0, 1);
    must(rotor != NULL, "Instantiate");
    MUST(EnterInitializationMode, rotor);
    MUST(SetReal, rotor, inputs, 3, (double[]){0.12, 20, 0.05});
    MUST(ExitInitializationMode, rotor);
    return rotor;
}

static void restore_through_bytes(fmi2Component rotor) {
    fmi2FMUstate saved = NULL, copy = NULL;
    size_t size;
    MUST(GetFMUstate, rotor, &saved);
    MUST(GetFMUstate, rotor, &saved);
    MUST(SerializedFMUstateSize, rotor, saved, &size);
    char *bytes = malloc(size);
    MUST(SerializeFMUstate, rotor, saved, bytes, size);
    MUST(Reset, rotor);
    MUST(DeSerializeFMUstate, rotor, bytes, size, &copy);
    MUST(SetFMUstate, rotor, copy);
    MUST(FreeFMUstate, rotor, &saved);
    MUST(FreeFMUstate, rotor, &copy);
    free(bytes);
}

static void co_simulate(const char *guid, int steps) {
    fmi2Component rotor = start(guid, fmi2CoSimulation);
    MUST(SetReal, rotor, inputs, 1, (double[]){0.16});
    for (int i = 0; i < steps; i++) MUST(DoStep, rotor, 0.01 * i, 0.01, 1);
    restore_through_bytes(rotor);
    print_outputs(rotor, "stepped");
    must(CALL(SetReal, rotor, inputs, 1, (double[]){__builtin_nan("")}) == fmi2Error, "NaN");
    MUST(Terminate, rotor);
    CALL(FreeInstance, rotor);
}

static void exchange(const char *guid, int steps) {
    fmi2Component rotor = start(guid, fmi2ModelExchange);
    double slope;
    for (int i = 0; i < steps; i++)
        MUST(GetDirectionalDerivative, rotor, (fmi2ValueReference[]){FIRST_OUTPUT}, 1, inputs, 1,
             (double[]){1}, &slope);
    print_outputs(rotor, "settled");
    CALL(FreeInstance, rotor);
}

int main(int count, char **arguments) {
    must(count == 5, "to read the command line");
    int cycles = atoi(arguments[3]), steps = atoi(arguments[4]);
    for (int cycle = 1; cycle <= cycles; cycle++) {
        printing = cycle == cycles;
        library = dlopen(arguments[1], RTLD_NOW);
        must(library != NULL, "to load the library");
        co_simulate(arguments[2], steps);
        exchange(arguments[2], steps);
        dlclose(library);
        if (cycle <= 2 || printing) print_usage();
    }
    return 0;
}
