/* Compiled by the tests with gcc -O3. */
void saxpy(float *restrict y, const float *restrict x, float a, long n);
int sum(const int *x, long n);
int square(int x);

void saxpy(float *restrict y, const float *restrict x, float a, long n)
{
    for (long i = 0; i < n; i++)
        y[i] += a * x[i];
}

int sum(const int *x, long n)
{
    int total = 0;
    for (long i = 0; i < n; i++)
        total += x[i];
    return total;
}

int square(int x)
{
    return x * x;
}
