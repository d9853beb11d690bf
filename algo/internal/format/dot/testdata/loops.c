/* loops.dot is the output of: gcc -c -fdump-tree-cfg-graph loops.c */

int magnitude(int x) {
	if (x < 0)
		x = -x;
	return x;
}

int sum(const int *values, int count) {
	int total = 0;
	for (int i = 0; i < count; i++) {
		if (values[i] == 0)
			break;
		total += magnitude(values[i]);
	}
	return total;
}

const char *describe(int sign) {
	switch (sign) {
	case -1:
		return "{below}";
	case 1:
		return "\"above\"";
	}
	return "zero | other";
}
