// The standard streams cannot read a number of 128 bits.
istream& operator>>(istream& in, __int128& number) {
    string word;
    in >> word;
    number = 0;
    for (char letter : word) {
        if (isdigit(letter)) number = number * 10 + (letter - '0');
    }
    if (word[0] == '-') number = -number;
    return in;
}
