/* Starts `main` on Windows without MinGW's runtime, which takes minutes to build. */
int main(int, char **), __getmainargs(int *, char ***, char ***, int, int *);
void exit(int);

void __main(void) {} /* MinGW's hook for constructors */

void start(void) {
    int count, mode = 0;
    char **arguments, **environment;
    __getmainargs(&count, &arguments, &environment, 0, &mode);
    exit(main(count, arguments));
}
