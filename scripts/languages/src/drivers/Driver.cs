// Calls the solution's method on stdin, and writes the result to OUTPUT_PATH. Each parameter's
// declared type says what to make of its JSON.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;

class JudgeDriver {
    string text;
    int at;

    static int Main() {
        const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
        MethodInfo method = typeof(JudgeDriver).Assembly.GetTypes().SelectMany(type => type.GetMethods(All))
            .FirstOrDefault(found => found.Name == "FUNCTION" && found.GetParameters().Length == COUNT);
        if (method == null) {
            Console.Error.WriteLine("the file has no method FUNCTION with COUNT parameters");
            return 1;
        }
        var lines = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        object[] arguments = method.GetParameters()
            .Select(parameter => new JudgeDriver { text = lines.ReadLine() }.Read(parameter.ParameterType)).ToArray();
        try {
            object owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
            File.WriteAllText(Environment.GetEnvironmentVariable("OUTPUT_PATH"), Json(method.Invoke(owner, arguments)) + "\n");
        } catch (TargetInvocationException failure) {
            Console.Error.WriteLine(failure.InnerException);
            return 1;
        }
        return 0;
    }

    object Read(Type type) {
        if (text[at] == '"') return ReadString();
        if (text[at] == '[') return type.IsArray && type.GetArrayRank() == 2 ? ReadGrid(type.GetElementType()) : ReadList(type);
        int start = at;
        while (at < text.Length && text[at] != ',' && text[at] != ']') at++;
        return Convert.ChangeType(text.Substring(start, at - start), type, CultureInfo.InvariantCulture);
    }

    IList ReadList(Type type) {
        Type inner = type.IsArray ? type.GetElementType() : type.GetGenericArguments()[0];
        var items = (IList)Activator.CreateInstance(typeof(List<>).MakeGenericType(inner));
        for (at++; text[at] != ']'; at += text[at] == ',' ? 1 : 0) items.Add(Read(inner));
        at++;
        if (!type.IsArray) return items;
        Array array = Array.CreateInstance(inner, items.Count);
        items.CopyTo(array, 0);
        return array;
    }

    // Programmers passes a list of lists as `int[,]`.
    object ReadGrid(Type cell) {
        List<IList> rows = ReadList(cell.MakeArrayType().MakeArrayType()).Cast<IList>().ToList();
        Array grid = Array.CreateInstance(cell, rows.Count, rows.Count > 0 ? rows.Max(row => row.Count) : 0);
        for (int row = 0; row < rows.Count; row++) {
            for (int col = 0; col < rows[row].Count; col++) grid.SetValue(rows[row][col], row, col);
        }
        return grid;
    }

    string ReadString() {
        var result = new StringBuilder();
        for (at++; text[at] != '"'; at++) {
            char c = text[at];
            if (c == '\\' && (c = text[++at]) == 'u') {
                c = (char)Convert.ToInt32(text.Substring(at + 1, 4), 16);
                at += 4;
            }
            result.Append(c);
        }
        at++;
        return result.ToString();
    }

    static string Json(object value) {
        var grid = value as Array;
        if (grid != null && grid.Rank == 2) {
            return Json(Enumerable.Range(0, grid.GetLength(0))
                .Select(row => Enumerable.Range(0, grid.GetLength(1)).Select(col => grid.GetValue(row, col))));
        }
        if (value is string) {
            var letters = ((string)value).Select(c => c < ' ' || c == '"' || c == '\\' ? "\\u" + ((int)c).ToString("x4") : c.ToString());
            return "\"" + string.Concat(letters) + "\"";
        }
        if (value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Json)) + "]";
        if (value is double) return ((double)value).ToString("R", CultureInfo.InvariantCulture);
        return value == null ? "null" : Convert.ToString(value, CultureInfo.InvariantCulture).ToLowerInvariant();
    }
}
