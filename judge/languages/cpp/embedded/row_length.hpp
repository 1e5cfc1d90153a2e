// vector<vector<int> >(rows, columns) once made a matrix, by converting its second argument explicitly.
struct SrmjudgeRowLength {
    explicit SrmjudgeRowLength(__SIZE_TYPE__ given) : length(given) {}

    template <class Element>
    operator std::vector<Element>() const {
        return std::vector<Element>(length);
    }

    __SIZE_TYPE__ length;
};
