// A stream that stays on its line until it is told to go on, since lines matter in this input.
class Lines : public istringstream {
    vector<string> lines;
    size_t row = 0;

public:
    explicit Lines(istream& source) {
        for (string line; std::getline(source, line);) {
            line.erase(line.find_last_not_of(" \t\r") + 1);
            lines.push_back(line);
        }
        while (!lines.empty() && lines.back().empty()) lines.pop_back();
        str(has_line() ? lines[row] : "");
    }

    bool has_line() const { return row < lines.size(); }

    string rest_of_line() {
        string rest;
        std::getline(*this >> ws, rest);
        return rest;
    }

    void end_line() {
        row++;
        clear();
        str(has_line() ? lines[row] : "");
    }

    // Takes the line if it has just these words. The end of the input closes a list too.
    bool eat_closing_line(const string& words) {
        istringstream line(str());
        string found;
        for (string word; line >> word;) found += (found.empty() ? "" : " ") + word;
        if (found == words) end_line();
        return found == words || !has_line();
    }
};
